package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Masks;
import dev.irefine.grid.state.Mode;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.operation.AcrossRows;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * Fill-down or blank-down. Each passes down the selected rows as if there were no others, and in
 * records mode starts afresh at each row with a key.
 */
public record DownwardEdit(Selection selection, String column, Sweep sweep) implements Operation {
  public static DownwardEdit read(Fields json, Sweep sweep) {
    return new DownwardEdit(Selection.of(json), json.text("columnName"), sweep);
  }

  @Override
  public String title() {
    return sweep.verb() + " down " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    Version restarts =
        selection.mode() == Mode.RECORDS
            ? Masks.where(grid.engine(), grid.columns().get(0).cells(), Presence.DATA)
            : grid.rows().constant(false);
    return CellEffect.replacing(
        grid,
        column,
        sweep.over(selection.rows(grid, circumstances), grid.cells(column), restarts));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return AcrossRows.byRecordKey(before).transforms(column).filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new DownwardEdit(selection.rename(names), names.getOrDefault(column, column), sweep);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(sweep.op(), selection).put("columnName", column);
  }
}
