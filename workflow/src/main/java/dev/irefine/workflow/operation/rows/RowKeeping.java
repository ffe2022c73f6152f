package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/** Removes every row but the selected ones. OpenRefine has this from 3.10. */
public record RowKeeping(Selection selection) implements Operation {
  public static final String OP = "core/row-keep-matched";

  public static RowKeeping read(Fields json) {
    return new RowKeeping(Selection.of(json));
  }

  @Override
  public String title() {
    return "keep rows";
  }

  @Override
  public String description() {
    return title() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    return new Change(grid.withRows(selection.rows(grid, circumstances)), Effect.rowCount());
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(Kind.ROWS).writes(Resource.ROW_SET).filteredBy(selection);
  }

  @Override
  public boolean dependsOnLeniency() {
    return true;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowKeeping(selection.rename(names));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection);
  }

  @Override
  public boolean replaysInOpenRefine() {
    return false;
  }
}
