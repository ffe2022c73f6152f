package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.convert.Reading;
import dev.irefine.analysis.convert.TargetType;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Whitespace;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Converts the selected cells of a column to numbers, dates or booleans, and leaves those that do
 * not fit. The step holds its reading, so a cell's result depends on no other row.
 */
public record TypeConversion(Selection selection, String column, Reading reading)
    implements Operation {
  public static final String OP = "irefine/convert";

  public static TypeConversion read(JsonFields json) {
    return new TypeConversion(Selection.of(json), json.text("columnName"), Reading.fromJson(json));
  }

  @Override
  public String title() {
    return "convert " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " to " + reading.describe() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    ColumnVersion selected = selection.mask(grid, evaluationContext);
    ColumnVersion cells =
        new Conversion(reading).over(grid.engine(), List.of(grid.cells(column), selected));
    ColumnVersion misfits =
        Masks.and(
            grid.engine(), selected, Masks.where(grid.engine(), cells, new Misfit(reading.type())));
    return new Change(
        grid.withCells(column, cells),
        new ConversionEffect(
            column, reading, Outcome.between(grid.engine(), grid.cells(column), cells), misfits));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.TRANSFORM).transforms(column).filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new TypeConversion(selection.rename(names), names.getOrDefault(column, column), reading);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection).put("columnName", column).setAll(reading.toJson());
  }

  /** Its inputs are a cell, and whether its row is selected. */
  private record Conversion(Reading reading) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Object whole = cells.get(0);
      Object cell = ReconciledCell.valueOf(whole);
      if (!Boolean.TRUE.equals(cells.get(1)) || !new Misfit(reading.type()).passes(cell)) {
        return whole;
      }
      String text = Cells.label(cell);
      Object value = reading.read(text);
      boolean converts = value != null || Whitespace.trim(text).isEmpty();
      return converts ? ReconciledCell.edit(whole, value) : whole;
    }
  }

  /** Passes the data of any other type. */
  private record Misfit(TargetType type) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return Cells.hasData(cell) && !type.holds(cell);
    }
  }
}
