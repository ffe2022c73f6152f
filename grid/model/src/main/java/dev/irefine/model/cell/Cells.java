package dev.irefine.model.cell;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Tests and conversions for a cell of any type. */
public final class Cells {
  private Cells() {}

  /** Whether the cell is null or the empty string. */
  public static boolean isBlank(@Nullable Object cell) {
    return cell == null || (cell instanceof String text && text.isEmpty());
  }

  /** Whether the cell is neither blank nor an error. */
  public static boolean hasData(@Nullable Object cell) {
    return !isBlank(cell) && !(cell instanceof CellError);
  }

  /**
   * The cell's <em>label</em>: its text as tables, facets and files show it. Null is the empty
   * string, and a date includes its seconds.
   */
  public static String label(@Nullable Object cell) {
    if (cell instanceof OffsetDateTime date) {
      return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(date);
    }
    return cell == null ? "" : cell.toString();
  }
}
