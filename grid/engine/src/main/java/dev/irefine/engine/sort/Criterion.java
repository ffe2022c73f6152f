package dev.irefine.engine.sort;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One column to sort by. */
public record Criterion(String column, Ordering ordering) {
  public static Criterion read(JsonFields json) {
    json.required("valueType");
    return new Criterion(
        json.text("column"),
        new Ordering(
            json.choice("valueType", List.of(SortType.values()), SortType::json, SortType.TEXT),
            json.flag("reverse", false),
            json.flag("caseSensitive", false),
            json.integer("blankPosition", 1),
            json.integer("errorPosition", 2)));
  }

  public ObjectNode toJson() {
    ObjectNode json =
        JsonFields.object()
            .put("valueType", ordering.type().json())
            .put("column", column)
            .put("blankPosition", ordering.blankPosition())
            .put("errorPosition", ordering.errorPosition())
            .put("reverse", ordering.reverse());
    return ordering.type() == SortType.TEXT
        ? json.put("caseSensitive", ordering.caseSensitive())
        : json;
  }

  public Criterion rename(Map<String, String> names) {
    return new Criterion(names.getOrDefault(column, column), ordering);
  }

  /** Such as {@code amount as numbers, reversed}. */
  public String describe() {
    return column + " as " + ordering.type().plural() + (ordering.reverse() ? ", reversed" : "");
  }

  /** The rows whose cell is not blank but cannot be read as the sort type. */
  public RowSet unreadable(GridState grid, boolean lenient) {
    return grid.rows()
        .keep(
            Masks.where(
                grid.engine(), grid.cells(column), new Unreadable(ordering.type(), lenient)));
  }

  private record Unreadable(SortType type, boolean lenient) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return !type.isBlank(cell) && type.read(cell, lenient) == null;
    }
  }
}
