package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OpaqueFootprints;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.RowEffect;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Joins the cells of each row that has a key with those of the keyless rows below it, and removes
 * the rows that this leaves empty. A row with no keyless rows below it keeps its cell unchanged.
 */
public record CellJoin(String column, String key, String separator) implements Operation {
  public static final String OP = "core/multivalued-cell-join";

  public static CellJoin read(JsonFields json) {
    return new CellJoin(
        json.text("columnName"), json.text("keyColumnName"), json.text("separator"));
  }

  @Override
  public String title() {
    return "join the cells of " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " with \"" + separator + '"';
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    RowSet heads = BlankRule.VISIBLE.in(grid.rows(), grid.cells(key));
    List<ColumnVersion> inputs = List.of(grid.rows().live(), heads.live(), grid.cells(column));
    RowLayouts.store(grid.engine(), inputs);
    List<ColumnVersion> outputs =
        grid.engine().derive(new CellJoiner(separator, heads.offsets(), inputs), inputs);
    GridState joined = grid.withCells(column, outputs.get(0));
    RowSet touched = grid.rows().keep(outputs.get(1));
    RowSet filled =
        BlankRule.VISIBLE.inAny(touched, joined.columns().stream().map(Column::cells).toList());
    var effect =
        new RowEffect(
            heads.keep(touched.live()).live(),
            count -> "joined " + column + " into " + Words.count(count, "cell"),
            List.of(column));
    return new Change(
        joined
            .withRows(grid.rows().remove(touched.remove(filled.live()).live()))
            .withRecordColumns(recordColumnsAfter(grid)),
        (before, after) ->
            warnOfOwnData(effect.measure(before, after), grid, touched.remove(heads.live())));
  }

  /**
   * Once every column has one value for each record, the table no longer has records of several
   * rows.
   */
  private List<String> recordColumnsAfter(GridState grid) {
    List<String> gathered =
        Stream.concat(grid.recordColumns().stream(), Stream.of(column)).distinct().toList();
    boolean ordinary = grid.recordColumns().isEmpty() || gathered.size() == grid.columns().size();
    return ordinary ? List.of() : gathered;
  }

  /** A row that lacks its key by accident looks like part of the record above it. */
  private Report warnOfOwnData(Report report, GridState grid, RowSet takenIn) {
    List<ColumnVersion> own =
        (grid.recordColumns().isEmpty() ? grid.names() : grid.recordColumns())
            .stream().filter(name -> !name.equals(column)).map(grid::cells).toList();
    RowSet rows = BlankRule.VISIBLE.inAny(BlankRule.DATA.in(takenIn, grid.cells(column)), own);
    return rows.count() == 0
        ? report
        : report.warning(
            "It joined %s from %s with no %s but with other data of their own, first in row %s. If those are not part of the record above, %%undo, and fill in %s or choose another --key."
                .formatted(
                    column,
                    Words.count(rows.count(), "row"),
                    key,
                    Words.number(Page.firstRowNumber(grid, rows)),
                    key));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return OpaqueFootprints.byRecordKey(before)
        .transforms(column)
        .reads(key)
        .writes(Resource.ROW_SET);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new CellJoin(
        names.getOrDefault(column, column), names.getOrDefault(key, key), separator);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP)
        .put("columnName", column)
        .put("keyColumnName", key)
        .put("separator", separator);
  }
}
