package dev.irefine.formats.sheet;

import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Converts cells for export to a spreadsheet. A value that it would round or garble becomes text.
 */
public final class SheetCells {
  /** Excel has no earlier dates, and counts a 29 February 1900 that other programs do not. */
  private static final Instant FIRST_DATE = Instant.parse("1900-03-01T00:00:00Z");

  private static final Instant END_OF_DATES = Instant.parse("+10000-01-01T00:00:00Z");
  private static final long SIXTEEN_DIGITS = 1_000_000_000_000_000L;

  private static final ExportWarnings.Kind NUMBER =
      new ExportWarnings.Kind(
          "cell",
          "A spreadsheet has no NaN, infinity or whole number past 15 digits. Such a number was written as text in {}.");
  private static final ExportWarnings.Kind DATE =
      new ExportWarnings.Kind(
          "cell", "A date before March 1900 or after 9999 was written as text in {}.");
  private static final ExportWarnings.Kind TIME =
      new ExportWarnings.Kind(
          "cell",
          "A spreadsheet has no time zones, and nothing finer than milliseconds. Such a date was written as text in {}.");
  private static final ExportWarnings.Kind ERROR =
      new ExportWarnings.Kind("cell", "The message of an error was written as text in {}.");

  private SheetCells() {}

  /**
   * Returns null for a blank, a {@link LocalDateTime} for a date that fits, and otherwise a cell.
   */
  public static @Nullable Object fit(@Nullable Object cell, ExportWarnings exportWarnings) {
    if (cell instanceof OffsetDateTime date) {
      return fit(date, exportWarnings);
    } else if ((cell instanceof Double real && !Double.isFinite(real))
        || (cell instanceof Long whole && whole / SIXTEEN_DIGITS != 0)) {
      exportWarnings.add(NUMBER);
      return Cells.label(cell);
    } else if (cell instanceof CellError error && !error.message().startsWith("#")) {
      exportWarnings.add(ERROR); // Spreadsheets have errors such as #N/A.
    }
    return Cells.isBlank(cell) ? null : cell;
  }

  private static Object fit(OffsetDateTime date, ExportWarnings exportWarnings) {
    Instant instant = date.toInstant();
    if (instant.isBefore(FIRST_DATE) || !instant.isBefore(END_OF_DATES)) {
      exportWarnings.add(DATE);
      return Cells.label(date);
    } else if (!date.getOffset().equals(ZoneOffset.UTC) || date.getNano() % 1_000_000 != 0) {
      exportWarnings.add(TIME);
      return Cells.label(date);
    }
    return date.toLocalDateTime();
  }
}
