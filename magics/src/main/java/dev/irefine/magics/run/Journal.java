package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The statements that made the workspace what it is, in the order of the notebook, so that running
 * a cell again can give what Restart and Run All would. It is immutable, like the workspace.
 *
 * @param parked statements that were in force, and wait for their cells to run or for {@code %redo}
 */
public record Journal(List<Entry> entries, List<Parked> parked) {
  public static final Journal EMPTY = new Journal(List.of(), List.of());

  /** The steps that wait in a project. */
  public List<Step> parkedSteps(String project) {
    return parked.stream()
        .map(Parked::entry)
        .filter(entry -> entry.project.equals(project))
        .flatMap(entry -> entry.steps.stream())
        .toList();
  }

  /** Why a replay stopped, while what it could not replay is still parked. */
  public Optional<String> failure() {
    return parked.stream().map(Parked::failure).filter(Objects::nonNull).findFirst();
  }

  /**
   * A statement that changed the workspace.
   *
   * @param cell null if the front end gave no id
   * @param kept what a replay should use again, such as the grid that it loaded or a step's seed
   * @param project the project that was current after it
   */
  public record Entry(
      @Nullable String cell,
      Statement statement,
      Workspace before,
      Map<Object, Object> kept,
      String project,
      List<Step> steps) {}

  /**
   * @param failure why a replay stopped at or before it, or null if a {@code %load} parked it
   */
  public record Parked(Entry entry, @Nullable String failure) {}
}
