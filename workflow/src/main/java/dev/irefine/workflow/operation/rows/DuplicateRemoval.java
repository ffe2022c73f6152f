package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.Matches;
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

/**
 * Removes each selected row whose labels in some columns equal those of a selected row above it. So
 * the number 5 equals the text "5", and null the empty string.
 */
public record DuplicateRemoval(Selection selection, List<String> columns) implements Operation {
  public static final String OP = "core/row-duplicate-removal";

  public static DuplicateRemoval read(Fields json) {
    return new DuplicateRemoval(Selection.of(json), json.texts("criteria"));
  }

  @Override
  public String title() {
    return "remove duplicate rows";
  }

  @Override
  public String description() {
    return title() + " by " + Words.list(columns) + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    if (columns.isEmpty()) {
      throw new Refusal(
          title(),
          "it compares no columns, so every row would equal the first. Name at least one.");
    }
    Matches equals =
        Matches.within(
            selection.rows(grid, circumstances), columns.stream().map(grid::cells).toList());
    return new Change(
        grid.withRows(grid.rows().remove(equals.repeats(grid.engine()))), Effect.rowCount());
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(Kind.ROWS).reads(Resource.ROW_SET).writes(Resource.ROW_SET);
    columns.forEach(footprint::reads);
    return footprint.filteredBy(selection);
  }

  @Override
  public boolean dependsOnLeniency() {
    return true;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new DuplicateRemoval(
        selection.rename(names),
        columns.stream().map(name -> names.getOrDefault(name, name)).toList());
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection).set("criteria", Fields.array(columns));
  }
}
