package dev.irefine.grid.sort;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.text.Numbers;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** What a sort takes cells for. */
public enum SortType {
  TEXT("string", "text"),
  NUMBER("number", "numbers"),
  DATE("date", "dates"),
  BOOLEAN("boolean", "booleans");

  private final String json;
  private final String plural;

  SortType(String json, String plural) {
    this.json = json;
    this.plural = plural;
  }

  /** The type that a cell has. */
  public static SortType of(@Nullable Object cell) {
    if (cell instanceof Number) {
      return NUMBER;
    }
    return cell instanceof OffsetDateTime ? DATE : cell instanceof Boolean ? BOOLEAN : TEXT;
  }

  String json() {
    return json;
  }

  public String plural() {
    return plural;
  }

  /** As in OpenRefine, the empty string is text, and an error is a blank to the other types. */
  boolean isBlank(@Nullable Object cell) {
    return this == TEXT ? cell == null : !Cells.hasData(cell);
  }

  /** A {@code String}, {@code Double}, {@code Instant} or {@code Boolean}; null if it is none. */
  @Nullable Object read(@Nullable Object cell) {
    return switch (this) {
      case TEXT -> cell == null || cell instanceof CellError ? null : cell.toString();
      case NUMBER -> number(cell);
      case DATE -> cell instanceof OffsetDateTime date ? date.toInstant() : null;
      case BOOLEAN ->
          cell instanceof String text
              ? Boolean.valueOf(text)
              : cell instanceof Boolean ? cell : null;
    };
  }

  private static @Nullable Double number(@Nullable Object cell) {
    if (cell instanceof Boolean truth) {
      return truth ? 1.0 : 0.0;
    } else if (cell instanceof OffsetDateTime date) {
      return (double) date.toInstant().toEpochMilli();
    }
    // OpenRefine sorts by Double.parseDouble, which knows no digits beyond ASCII.
    Object parsed =
        cell instanceof String text && text.chars().allMatch(c -> c < 0x80)
            ? Numbers.parse(text)
            : cell;
    return parsed instanceof Number number && !Double.isNaN(number.doubleValue())
        ? number.doubleValue()
        : null;
  }
}
