package dev.irefine.magics.view;

import dev.irefine.grid.cell.Cells;
import org.jspecify.annotations.Nullable;

/** JavaScript reads every number in JSON as a double, and prints it in its own way. */
final class JavaScriptNumbers {
  private static final long LARGEST_EXACT = 1L << 53;

  private JavaScriptNumbers() {}

  /**
   * Whether a cell would lose digits, or show as {@code 3} where tables and files have {@code 3.0}.
   */
  static boolean wouldMisprint(@Nullable Object cell) {
    if (cell instanceof Long whole) {
      return whole > LARGEST_EXACT || whole < -LARGEST_EXACT;
    }
    return cell instanceof Double number
        && (number == Math.rint(number) || Cells.label(number).contains("E"));
  }
}
