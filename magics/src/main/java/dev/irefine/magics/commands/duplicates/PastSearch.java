package dev.irefine.magics.commands.duplicates;

import dev.irefine.analysis.duplicates.Verdicts;
import dev.irefine.engine.state.GridState;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.duplicates.DuplicateMerge;
import dev.irefine.workflow.operation.duplicates.DuplicateSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The step that last wrote a column of group ids, under the names that its columns have now.
 *
 * @param isOutdated whether a later step has changed the ids, merged rows, or removed a column that
 *     the search reads
 */
record PastSearch(DuplicateSearch search, boolean isOutdated) {
  /** One for each column of group ids that the table still has, the latest last. */
  static List<PastSearch> all(History history) {
    var found = new ArrayList<PastSearch>();
    for (Step step : history.applied()) {
      found.replaceAll(past -> past.after(step));
      found.removeIf(past -> !step.after().grid().has(past.search.name()));
      if (step.operation() instanceof DuplicateSearch search) {
        found.removeIf(past -> past.search.name().equals(search.name()));
        found.add(new PastSearch(search, false));
      }
    }
    return found;
  }

  /** The search whose column the first operand names, or else the latest that is not outdated. */
  static DuplicateSearch named(MagicContext context, Arguments arguments) {
    PastSearch past =
        all(context.project().history()).stream()
            .filter(
                one ->
                    arguments.operands().isEmpty()
                        ? !one.isOutdated
                        : one.search.name().equals(arguments.operand(0)))
            .reduce((earlier, later) -> later)
            .orElseThrow(
                () ->
                    arguments.misuse(
                        "no column \""
                            + arguments.operand(0)
                            + "\" holds groups of duplicates. Make one with %find-duplicates."));
    if (past.isOutdated) {
      throw arguments.misuse(
          "a later step has changed the groups in \"%s\", or removed a column that they rest on. Undo that step, or search again with %%find-duplicates."
              .formatted(past.search.name()));
    }
    return past.search;
  }

  /** The search's verdicts, or none together with the columns that will name their rows. */
  static Verdicts verdicts(DuplicateSearch search, GridState grid) {
    return search.verdicts().all().isEmpty()
        ? Verdicts.forTable(grid, grid.without(search.name()).names(), search.model())
        : search.verdicts();
  }

  private PastSearch after(Step step) {
    Footprint footprint = step.footprint();
    boolean edits =
        step.operation() instanceof DuplicateMerge
            || (footprint.renames().isEmpty()
                && footprint.writes().contains(Resource.cells(search.name())));
    DuplicateSearch renamed = search.rename(footprint.renames());
    Set<String> needs = renamed.declaredFootprint(List.of()).needs();
    return new PastSearch(
        renamed, isOutdated || edits || !step.after().grid().names().containsAll(needs));
  }
}
