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

/** Removes the selected rows, which with no facets is all of them. */
public record RowRemoval(Selection selection) implements Operation {
  public static final String OP = "core/row-removal";

  public static RowRemoval read(Fields json) {
    return new RowRemoval(Selection.of(json));
  }

  @Override
  public String title() {
    return "remove rows";
  }

  @Override
  public String description() {
    return title() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    return new Change(
        grid.withRows(grid.rows().remove(selection.mask(grid, circumstances))), Effect.rowCount());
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
    return new RowRemoval(selection.rename(names));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection);
  }
}
