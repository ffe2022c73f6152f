package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.index.RowRanks;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OpaqueFootprints;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Inserts rows.
 *
 * @param index how many rows stand above them
 */
public record RowAddition(List<NewRow> rows, long index) implements Operation {
  public static final String OP = "core/row-addition";

  /** OpenRefine writes {@code index} but reads {@code insertionIndex}, so this accepts both. */
  public static RowAddition read(JsonFields json) {
    long index =
        json.has("insertionIndex")
            ? json.wholeNumber("insertionIndex")
            : json.has("index") ? json.wholeNumber("index") : 0;
    if (json.has("rows") && !json.has("addedRows")) {
      // An older OpenRefine wrote here what later steps had put in the rows, so only their number
      // counts.
      return new RowAddition(Collections.nCopies(json.list("rows").size(), NewRow.EMPTY), index);
    }
    json.required("addedRows");
    return new RowAddition(json.objects("addedRows").stream().map(NewRow::read).toList(), index);
  }

  @Override
  public String title() {
    return "add " + Words.count(rows.size(), "row");
  }

  @Override
  public String description() {
    return title() + place();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    Offsets offsets = grid.rows().offsets();
    int width = grid.columns().size();
    if (index < 0 || index > offsets.total()) {
      throw new Refusal(
          title(),
          "index " + index + " is outside the table. Give one from 0 to " + offsets.total() + ".");
    } else if (rows.stream()
        .anyMatch(row -> row.cells().stream().skip(width).anyMatch(Objects::nonNull))) {
      throw new Refusal(
          title(),
          "a row has more cells than the table's "
              + Words.count(width, "column")
              + ". Give one for each column at most.");
    }
    var contents = new ArrayList<ColumnVersion>();
    for (int i = 0; i < width; i++) {
      int column = i;
      contents.add(insert(grid, grid.columns().get(i).cells(), row -> row.cell(column)));
    }
    contents.add(insert(grid, grid.stars(), NewRow::starred));
    contents.add(insert(grid, grid.flags(), NewRow::flagged));
    GridState longer =
        RowLayouts.grid(grid.engine(), grid.names(), contents)
            .withRecordColumns(grid.recordColumns());
    ColumnVersion live = insert(grid, grid.rows().live(), row -> true);
    ColumnVersion added = insert(grid, grid.rows().constant(false), row -> true);
    return new Change(
        longer.withRows(longer.rows().keep(live)),
        (before, after) ->
            new Report(
                "added " + Words.count(rows.size(), "row") + place(), List.of(), List.of(), added));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return OpaqueFootprints.byRecordKey(before).writes(Resource.ROW_SET);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return this;
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP);
    json.putArray("addedRows").addAll(rows.stream().map(NewRow::toJson).toList());
    return json.put("index", index).put("insertionIndex", index);
  }

  /** OpenRefine 3.9 cannot read a row that has cells. */
  @Override
  public boolean replaysInOpenRefine() {
    return rows.stream().allMatch(row -> row.cells().isEmpty());
  }

  private String place() {
    return index == 0 ? " at the top" : " after row " + Words.number(index);
  }

  private ColumnVersion insert(
      GridState grid, ColumnVersion column, Function<NewRow, @Nullable Object> cellOf) {
    Offsets offsets = grid.rows().offsets();
    int block = offsets.blockOf(index);
    var cells = new ArrayList<@Nullable Object>();
    rows.forEach(row -> cells.add(cellOf.apply(row)));
    var insert = new Insert(block, (int) (index - offsets.start(block)), cells);
    return grid.engine().derive(insert, List.of(column, grid.rows().live())).get(0);
  }

  /** Copies one block and shares the rest. */
  private record Insert(int target, int liveRowsAbove, List<@Nullable Object> cells)
      implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      Vector old = block.input(0);
      if (block.index() != target) {
        return List.of(old);
      }
      int at = liveRowsAbove == 0 ? 0 : new RowRanks(block.input(1)).row(liveRowsAbove - 1) + 1;
      Vector above = old.take(IntStream.range(0, at).toArray());
      Vector below = old.take(IntStream.range(at, old.size()).toArray());
      return List.of(Concatenation.of(List.of(above, Vectors.of(cells), below)));
    }
  }
}
