package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.function.Function;

/**
 * Counts the selected rows of a grid by record, and cuts them into pages of whole records.
 *
 * @param matching whole records
 */
public record RecordPages(GridState grid, Records records, RowSet matching) {

  /** How many records are selected. */
  public long count() {
    return firstRows().count();
  }

  /**
   * The rows of {@code limit} records, after skipping {@code offset} records. If they are more than
   * a page can hold, the footer says that the rest is left out.
   *
   * @param columns the grid, or some of its columns
   */
  public TableView page(GridState columns, long offset, int limit) {
    long from = rowsBefore(offset);
    long rows = rowsBefore(offset + limit) - from;
    String cut =
        rows > Page.MAX_ROWS
            ? ". Only the first " + Words.number(Page.MAX_ROWS) + " rows fit on a page"
            : "";
    long shown = Math.min(limit, count() - offset);
    String range = TableView.range(offset, shown, count(), total(), "record");
    return TableView.of(columns, matching, from, (int) Math.min(rows, Page.MAX_ROWS))
        .withFooter(
            range
                + " in "
                + Words.count(matching.count(), "row")
                + ", "
                + Words.count(columns.columns().size(), "column")
                + cut);
  }

  /**
   * The counts of records, and for each row of a page whether it starts one.
   *
   * @param reader reads that page's rows from a grid
   */
  public ObjectNode json(Function<GridState, Page> reader) {
    ObjectNode json = JsonFields.object();
    json.putObject("records").put("total", total()).put("matching", count());
    ArrayNode starts = json.putArray("recordStarts");
    reader
        .apply(grid.withColumns(List.of(new Column("starts", records.starts()))))
        .lines()
        .forEach(line -> starts.add(Boolean.TRUE.equals(line.cells().get(0))));
    return json;
  }

  private long total() {
    return records.firstRows().count();
  }

  private RowSet firstRows() {
    return matching.keep(records.starts());
  }

  /** How many selected rows come before a selected record. */
  private long rowsBefore(long record) {
    return record >= count()
        ? matching.count()
        : Page.of(GridState.of(List.of(), matching), firstRows(), record, 1).lines().get(0).index();
  }
}
