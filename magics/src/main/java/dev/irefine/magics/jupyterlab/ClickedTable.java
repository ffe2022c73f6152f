package dev.irefine.magics.jupyterlab;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.reference.RowNamer;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Project;
import java.util.List;

/**
 * A project as the user saw it when they clicked, and as it is now. A click gives the numbers that
 * were on the screen, and earlier clicks may have changed them since.
 */
record ClickedTable(Project shown, Project present) {

  /** The project in which a row's number counts: the present one, if it still has the same rows. */
  Project numbering() {
    return shown.grid().rows().equals(present.grid().rows()) ? present : shown;
  }

  /** Names the row that had a number, from 1. */
  RowName row(long number, String edited) {
    Project project = numbering();
    if (number < 1 || number > project.grid().rows().count()) {
      throw changed("the rows have");
    }
    RowName name = RowNamer.name(project, number - 1, edited);
    if (name.nth() > 0 && !project.grid().rows().equals(present.grid().rows())) {
      throw changed("the rows have");
    }
    return name;
  }

  /**
   * The present number of the step that had a number.
   *
   * @param steps the present ones, with those that are parked
   */
  int step(int number, List<Step> steps) {
    boolean isUnchanged = seeds(shown.history().steps()).equals(seeds(present.history().steps()));
    List<Step> old = isUnchanged ? steps : shown.history().steps();
    int index =
        number < 1 || number > old.size() ? -1 : seeds(steps).indexOf(old.get(number - 1).seed());
    if (index < 0) {
      throw changed("the history has");
    }
    return index + 1;
  }

  /** The selection, which must still be the one that was shown. */
  Selection selection() {
    Selection now = present.selection();
    if (!shown.selection().selecting().equals(now.selecting()) || shown.mode() != now.mode()) {
      throw changed("the selection has");
    }
    return now;
  }

  static Refusal changed(String what) {
    return new Refusal(
        "do that", what + " changed since this was shown. Check the table, and try again.");
  }

  private static List<Long> seeds(List<Step> steps) {
    return steps.stream().map(Step::seed).toList();
  }
}
