package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/** Puts the listed columns in order, and removes the rest. */
public record ColumnReorder(List<String> columns) implements Operation {
  public static final String OP = "core/column-reorder";

  public static ColumnReorder read(Fields json) {
    return new ColumnReorder(json.texts("columnNames"));
  }

  @Override
  public String title() {
    return "reorder the columns";
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    List<String> dropped = grid.names().stream().filter(name -> !columns.contains(name)).toList();
    String summary =
        "reordered the columns" + (dropped.isEmpty() ? "" : " and removed " + Words.list(dropped));
    return new Change(grid.projecting(columns), Effect.stated(summary));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(Kind.REARRANGE_COLUMNS);
    columns.forEach(footprint::moves);
    return footprint;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnReorder(columns.stream().map(name -> names.getOrDefault(name, name)).toList());
  }

  @Override
  public Operation leaving(List<String> others) {
    return new ColumnReorder(others);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).set("columnNames", Fields.array(columns));
  }
}
