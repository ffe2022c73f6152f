package dev.irefine.workflow.operation.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Outcome;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Judges the selected cells of a column. Each of OpenRefine's judgment operations is a {@link
 * Ruling}.
 */
public record Judging(Selection selection, String column, Ruling ruling) implements Operation {
  /** Reads the JSON of one kind of ruling. */
  public static Function<Fields, Operation> reader(Function<Fields, Ruling> ruling) {
    return json -> new Judging(Selection.of(json), json.text("columnName"), ruling.apply(json));
  }

  @Override
  public String title() {
    return "judge " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + ": " + ruling.describe() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    Engine engine = grid.engine();
    Version cells = grid.cells(column);
    Version taken =
        new Taking(ruling).over(engine, List.of(cells, selection.mask(grid, circumstances)));
    Version judged = new Judge(ruling).over(engine, List.of(cells, taken));
    Version after =
        ruling.formsBatches() ? Batches.counted(grid.rows().keep(taken), judged) : judged;
    return new Change(
        grid.withCells(column, after),
        new CellEffect(
            List.of(column),
            Outcome.between(engine, cells, after),
            count -> "judged " + Words.count(count, "cell") + " in " + column));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(Kind.TRANSFORM).transforms(column).filteredBy(selection);
  }

  @Override
  public boolean countsBatches() {
    return ruling.formsBatches();
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new Judging(selection.rename(names), names.getOrDefault(column, column), ruling);
  }

  @Override
  public ObjectNode toJson() {
    return ruling.writeTo(Operation.json(ruling.op(), selection).put("columnName", column));
  }

  private record Taking(Ruling ruling) implements RowRule {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      Object value = Reconciled.valueOf(cells.get(0));
      return Boolean.TRUE.equals(cells.get(1))
          && value != null
          && ruling.takes(value, Reconciled.reconOf(cells.get(0)));
    }
  }

  private record Judge(Ruling ruling) implements RowRule {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Object value = Reconciled.valueOf(cells.get(0));
      return value != null && Boolean.TRUE.equals(cells.get(1))
          ? Reconciled.of(value, ruling.judge(Cells.label(value), Reconciled.reconOf(cells.get(0))))
          : cells.get(0);
    }
  }
}
