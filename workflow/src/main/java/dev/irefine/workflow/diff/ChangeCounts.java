package dev.irefine.workflow.diff;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.OutcomeCounts;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.CellEffect;
import java.util.ArrayList;
import java.util.List;

/**
 * How much a step changed, as far as that is cheap to know. Rows are counted on balance and never
 * matched, so no shuffle runs. Most steps were counted for their report, and need no job at all.
 *
 * @param cells the cells that changed, or that were filled in a new column by an expression
 * @param rows how many more rows the table has afterwards. It is negative if it has fewer
 * @param movesRows whether rows were put in a new layout, as by a sort or a split into rows
 */
public record ChangeCounts(
    long cells, long marks, long rows, ColumnMatching columns, boolean movesRows) {

  /** Runs a Spark job for each count that is not cached. */
  public static ChangeCounts of(Step step) {
    GridState before = step.before().grid();
    GridState after = step.after().grid();
    var columns = ColumnMatching.byId(step.before().columns(), step.after().columns());
    boolean movesRows = !before.rows().everyRow().equals(after.rows().everyRow());
    long cells = 0;
    long marks = 0;
    if (!movesRows) {
      Diff diff = Diff.of(step);
      boolean marksRows =
          !before.stars().equals(after.stars()) || !before.flags().equals(after.flags());
      marks = marksRows ? diff.changedMarks().count() : 0;
      if (step.effect() instanceof CellEffect effect) {
        cells = marksRows ? 0 : OutcomeCounts.of(after.rows(), effect.outcomes()).changed();
      } else {
        cells = diff.changedCells().values().stream().mapToLong(RowSet::count).sum();
      }
    }
    return new ChangeCounts(
        cells, marks, after.rows().count() - before.rows().count(), columns, movesRows);
  }

  /** Whether {@link #of} would find the step's cells already counted, or has none to count. */
  public static boolean isAtHand(Step step) {
    RowSet rows = step.after().grid().rows();
    if (!rows.isCounted() || !step.before().grid().rows().isCounted()) {
      return false;
    }
    return step.effect() instanceof CellEffect effect
        ? OutcomeCounts.isCached(rows, effect.outcomes())
        : step.footprint().kind() != StepKind.TRANSFORM;
  }

  public ObjectNode toJson() {
    return JsonFields.object()
        .put("cells", cells)
        .put("marks", marks)
        .put("addedRows", Math.max(0, rows))
        .put("removedRows", Math.max(0, -rows))
        .put("addedColumns", columns.added().size())
        .put("removedColumns", columns.removed().size())
        .put("renamedColumns", columns.renamed().size())
        .put("text", describe());
  }

  /** Such as {@code 12 cells changed, 3 rows removed}. */
  public String describe() {
    var parts = new ArrayList<String>();
    add(parts, columns.added().size(), "column", "added");
    add(parts, cells, "cell", columns.added().isEmpty() ? "changed" : "filled");
    add(parts, columns.removed().size(), "column", "removed");
    add(parts, columns.renamed().size(), "column", "renamed");
    add(parts, marks, "row", "marked");
    add(parts, Math.abs(rows), "row", rows > 0 ? "added" : "removed");
    if (parts.isEmpty()) {
      return movesRows ? "rows rearranged" : columns.isReordered() ? "columns moved" : "none";
    }
    return String.join(", ", parts);
  }

  private static void add(List<String> parts, long count, String noun, String verb) {
    if (count > 0) {
      parts.add(Words.count(count, noun) + " " + verb);
    }
  }
}
