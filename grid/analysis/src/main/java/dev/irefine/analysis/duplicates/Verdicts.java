package dev.irefine.analysis.duplicates;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.json.JsonFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's decisions on pairs of rows. A verdict names each row by its values, so it still holds
 * after a sort.
 *
 * @param by the columns whose labels name a row
 */
public record Verdicts(List<String> by, List<Verdict> all) {
  public static final Verdicts NONE = new Verdicts(List.of(), List.of());

  /**
   * No verdicts yet. Rows are named by the compared columns, after a serial number if one of {@code
   * columns} is that. The number tells exact copies apart, but alone it would name other rows in
   * next month's file.
   */
  public static Verdicts forTable(GridState grid, List<String> columns, MatchModel model) {
    Stream<String> by =
        Stream.concat(ColumnChoice.serial(grid, columns).stream(), model.reads().stream());
    return new Verdicts(by.distinct().toList(), List.of());
  }

  /** The name of a row that has these cells in the columns {@link #by}. */
  public static String nameOf(List<? extends @Nullable Object> cells) {
    return cells.stream()
        .map(cell -> Cells.label(ReconciledCell.valueOf(cell)))
        .collect(joining("|"));
  }

  public static Verdicts read(JsonFields json) {
    List<Verdict> all =
        json.objects("verdicts").stream()
            .map(one -> new Verdict(one.text("row"), one.text("otherRow"), one.flag("same")))
            .toList();
    if (!all.isEmpty() && json.texts("keyColumnNames").isEmpty()) {
      throw json.wrong("keyColumnNames", "a list of one or more columns");
    }
    return all.isEmpty() ? NONE : new Verdicts(json.texts("keyColumnNames"), all);
  }

  public void writeInto(ObjectNode json) {
    json.set("keyColumnNames", JsonFields.array(by));
    ArrayNode list = json.putArray("verdicts");
    all.forEach(
        one ->
            list.addObject()
                .put("row", one.row)
                .put("otherRow", one.otherRow)
                .put("same", one.isSame));
  }

  /** These and later ones. A later verdict on the same two rows replaces the earlier. */
  public Verdicts and(List<Verdict> later) {
    var byRows = new LinkedHashMap<Set<String>, Verdict>();
    Stream.concat(all.stream(), later.stream())
        .forEach(one -> byRows.put(Set.copyOf(one.names()), one));
    return new Verdicts(by, List.copyOf(byRows.values()));
  }

  /** That two rows are, or are not, the same person or thing. */
  public record Verdict(String row, String otherRow, boolean isSame) {
    List<String> names() {
      return List.of(row, otherRow);
    }
  }
}
