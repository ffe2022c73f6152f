package dev.irefine.magics.jupyterlab;

import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Project;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Numbers the states in which projects were shown, and remembers the recent ones. */
final class Revisions {
  private static final int REMEMBERED = 200;

  private final NavigableMap<Long, Project> shown = new TreeMap<>();

  /** Starts at the time, so that no number from an earlier kernel means anything here. */
  private long next = System.currentTimeMillis();

  /** A number that stays the same until the project's history or facets change. */
  @SuppressWarnings("ReferenceEquality") // A project is immutable, and costly to compare.
  long of(Project project) {
    for (Map.Entry<Long, Project> known : shown.descendingMap().entrySet()) {
      if (known.getValue() == project) {
        return known.getKey();
      }
    }
    shown.put(next, project);
    if (shown.size() > REMEMBERED) {
      shown.pollFirstEntry();
    }
    return next++;
  }

  /** The table that a click was made on. A click without a revision means the present one. */
  ClickedTable shownTo(JsonFields click, Project present) {
    Project project = click.has("revision") ? shown.get(click.wholeNumber("revision")) : present;
    if (project == null || !project.name().equals(present.name())) {
      throw ClickedTable.changed("the history has");
    }
    return new ClickedTable(project, present);
  }
}
