package dev.irefine.engine.sort;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Numbers;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** The type as which a sort reads cells. */
public enum SortType {
  TEXT("string", "text"),
  NUMBER("number", "numbers"),
  DATE("date", "dates"),
  BOOLEAN("boolean", "booleans");

  /** A double holds 15 digits, so from here on it may round a whole part or lose a fraction. */
  private static final double FIRST_INEXACT = 1e15;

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

  /**
   * The cell as a {@code String}, {@code Number}, {@code Instant} or {@code Boolean}, or null if it
   * cannot be read as this type. A number that a double could round is a {@code BigDecimal}, unless
   * {@code lenient}.
   */
  @Nullable Object read(@Nullable Object cell, boolean lenient) {
    return switch (this) {
      case TEXT -> cell == null || cell instanceof CellError ? null : cell.toString();
      case NUMBER -> number(cell, lenient);
      case DATE -> cell instanceof OffsetDateTime date ? date.toInstant() : null;
      case BOOLEAN ->
          cell instanceof String text
              ? Boolean.valueOf(text)
              : cell instanceof Boolean ? cell : null;
    };
  }

  private static @Nullable Number number(@Nullable Object cell, boolean lenient) {
    if (cell instanceof Boolean truth) {
      return truth ? 1.0 : 0.0;
    } else if (cell instanceof OffsetDateTime date) {
      return (double) date.toInstant().toEpochMilli();
    }
    // OpenRefine sorts by Double.parseDouble, which knows no digits beyond ASCII.
    Object parsed =
        cell instanceof String text && text.chars().allMatch(c -> c < 0x80)
            ? Numbers.parse(text, lenient)
            : cell;
    if (!(parsed instanceof Number number) || Double.isNaN(number.doubleValue())) {
      return null;
    }
    double rounded = number.doubleValue();
    if (lenient || Math.abs(rounded) < FIRST_INEXACT || Double.isInfinite(rounded)) {
      return rounded;
    }
    return cell instanceof Double
        ? new BigDecimal(rounded)
        : new BigDecimal(String.valueOf(cell).trim());
  }
}
