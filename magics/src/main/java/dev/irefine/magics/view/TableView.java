package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A page of a table.
 *
 * @param total the rows in the grid, of which {@code matching} could have been shown
 * @param offset how many matching rows come before the page
 * @param marks the cells to mark as changed
 */
public record TableView(
    Page page, long total, long matching, long offset, String footer, List<Mark> marks) {
  /** The rows in a page, unless the user asks for more. */
  public static final int PAGE_ROWS = 10;

  /** Some of the matching rows, with a footer that says which. */
  public static TableView of(GridState grid, RowSet matching, long offset, int limit) {
    return of(Page.of(grid, matching, offset, limit), grid).among(matching.count(), offset);
  }

  /**
   * Like {@code of}, but marks the cells that differ from an earlier grid with the same rows. One
   * Spark job reads both grids.
   *
   * @param written the columns to compare; one that the earlier grid lacks counts as blank
   */
  public static TableView since(
      GridState before,
      List<String> written,
      GridState grid,
      RowSet matching,
      long offset,
      int limit) {
    return since(before, written, grid, both -> Page.of(both, matching, offset, limit))
        .among(matching.count(), offset);
  }

  /** The same for the rows that {@code reader} reads. {@link #among} then says which they are. */
  public static TableView since(
      GridState before, List<String> written, GridState grid, Function<GridState, Page> reader) {
    var both = new ArrayList<>(grid.columns());
    for (String name : written) {
      both.add(
          new Column(name, before.has(name) ? before.cells(name) : grid.rows().constant(null)));
    }
    Page wide = reader.apply(grid.withColumns(both));
    int width = grid.columns().size();
    var marks = new ArrayList<Mark>();
    for (int old = 0; old < written.size(); old++) {
      int column = grid.indexOf(written.get(old));
      for (int line = 0; line < wide.lines().size(); line++) {
        List<@Nullable Object> cells = wide.lines().get(line).wholeCells();
        if (!Objects.equals(cells.get(width + old), cells.get(column))) {
          marks.add(new Mark(line, column, cells.get(width + old)));
        }
      }
    }
    return of(wide.firstColumns(width), grid).withMarks(marks);
  }

  private static TableView of(Page page, GridState grid) {
    return new TableView(page, grid.rows().count(), page.lines().size(), 0, "", List.of());
  }

  /** As a page of {@code count} matching rows, of which {@code skipped} come before it. */
  public TableView among(long count, long skipped) {
    String range = range(skipped, page.lines().size(), count, total, "row");
    String columns = Words.count(page.columns().size(), "column");
    return new TableView(page, total, count, skipped, range + ", " + columns, marks);
  }

  /** Such as {@code 11 to 20 of 35 matching rows (90 in all)}. */
  static String range(long offset, long shown, long matching, long total, String noun) {
    String part =
        shown == matching
            ? ""
            : Words.number(offset + 1) + " to " + Words.number(offset + shown) + " of ";
    return matching == total
        ? part + Words.count(total, noun)
        : part
            + Words.count(matching, "matching " + noun)
            + " ("
            + Words.number(total)
            + " in all)";
  }

  public TableView withFooter(String other) {
    return new TableView(page, total, matching, offset, other, marks);
  }

  public TableView withMarks(List<Mark> others) {
    return new TableView(page, total, matching, offset, footer, others);
  }

  public Display under(Message message) {
    return message.above("table", json(), html(), text());
  }

  public ObjectNode json() {
    return TableJson.of(this);
  }

  /** The old value of a marked cell, or null if only its reconciliation data has changed. */
  private @Nullable Object replaced(Mark mark) {
    Object was = ReconciledCell.valueOf(mark.was);
    return Objects.equals(was, page.lines().get(mark.line).cells().get(mark.column)) ? null : was;
  }

  public Html html() {
    var headings = new ArrayList<>(List.of(Listing.heading(Html.EMPTY)));
    page.columns().forEach(name -> headings.add(Listing.heading(Html.text(name))));
    var rows = new ArrayList<List<Html>>();
    for (Page.Line line : page.lines()) {
      var cells = new ArrayList<Html>();
      cells.add(
          Html.tag("td", Styles.NUMBER_CELL + ";white-space:nowrap;" + Styles.MUTED)
              .around(number(line)));
      line.wholeCells().forEach(cell -> cells.add(cellTag(cell, "").around(CellView.html(cell))));
      rows.add(cells);
    }
    for (Mark mark : marks) {
      Object cell = page.lines().get(mark.line).wholeCells().get(mark.column);
      Html was =
          replaced(mark) == null
              ? Html.EMPTY
              : Html.tag("div", "text-decoration:line-through;opacity:0.6")
                  .around(CellView.html(quotedIfAlike(replaced(mark), cell)));
      rows.get(mark.line)
          .set(
              mark.column + 1,
              cellTag(cell, ";" + Styles.CHANGED)
                  .around(CellView.html(quotedIfAlike(cell, replaced(mark))), was));
    }
    return Html.join(
        Listing.table(headings, rows),
        Html.tag("div", Styles.MUTED + ";font-size:90%").around(footer));
  }

  String text() {
    var rows = new ArrayList<List<String>>();
    for (Page.Line line : page.lines()) {
      var cells = new ArrayList<>(List.of(number(line)));
      line.wholeCells().forEach(cell -> cells.add(CellView.text(cell)));
      rows.add(cells);
    }
    for (Mark mark : marks) {
      List<String> row = rows.get(mark.line);
      Object cell = page.lines().get(mark.line).wholeCells().get(mark.column);
      String was = CellView.text(quotedIfAlike(replaced(mark), cell));
      String now = CellView.text(quotedIfAlike(cell, replaced(mark)));
      row.set(mark.column + 1, (was + " → " + now).stripLeading());
    }
    List<String> headings =
        Stream.concat(Stream.of(""), page.columns().stream().map(CellView::text)).toList();
    return new Listing(headings, rows).text() + "\n" + footer;
  }

  /**
   * Puts text in quotes if it looks the same as a number, date or boolean that it is shown with.
   */
  private static @Nullable Object quotedIfAlike(@Nullable Object cell, @Nullable Object other) {
    boolean isAlike =
        other != null && !(other instanceof String) && Cells.label(other).equals(cell);
    return isAlike ? "\"" + cell + "\"" : cell;
  }

  /** Short cells stay on one line, and long ones wrap at a readable width. */
  private static Html.Tag cellTag(@Nullable Object cell, String more) {
    int width = Math.min(28, Cells.label(cell).length() + 1);
    return Html.tag(
        "td",
        (cell instanceof Number ? Styles.NUMBER_CELL : Styles.CELL)
            + ";min-width:"
            + (width * 6 / 10 + 1)
            + "em"
            + more);
  }

  private static String number(Page.Line line) {
    return (line.starred() ? "★ " : "") + (line.flagged() ? "⚑ " : "") + (line.index() + 1);
  }

  /**
   * A changed cell, by its place in the page.
   *
   * @param was what it held before
   */
  public record Mark(int line, int column, @Nullable Object was) {}
}
