package dev.irefine.formats.sheet;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The name and the column widths of an exported sheet.
 *
 * @param widths in characters. A spreadsheet shows a date or a number that does not fit as ###
 */
public record SheetLayout(String name, List<Integer> widths) {
  public static final FormatOption NAME =
      new FormatOption(
          "--sheet NAME", "spreadsheets: a name for the sheet. The default is the file's name");

  /** The row limit of Excel and LibreOffice, including the header. */
  private static final int MAX_ROWS = 1 << 20;

  private static final int MAX_NAME = 31;
  private static final Pattern NOT_IN_A_NAME =
      Pattern.compile("[\\[\\]:*?/\\\\\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]|^'|'$");
  private static final int MEASURED_ROWS = 50;
  private static final int NARROWEST = 12;
  private static final int WIDEST = 50;

  /** Refuses a table that no spreadsheet could open whole. */
  public static SheetLayout of(GridState grid, ExportOptions options) {
    requireAtMost(grid.rows().count(), MAX_ROWS - 1, "row", "--where or --selected");
    requireAtMost(grid.columns().size(), FileLimits.COLUMNS, "column", "--columns");
    String name = options.text(NAME).map(SheetLayout::checked).orElse(fitted(options.stem()));
    Page top = Page.of(grid, grid.rows(), 0, MEASURED_ROWS);
    return new SheetLayout(
        name, IntStream.range(0, top.columns().size()).mapToObj(i -> width(top, i)).toList());
  }

  private static void requireAtMost(long count, int most, String noun, String options) {
    if (count > most) {
      throw new Refusal(
          "export",
          "the table has %s, and a sheet holds %s. Export CSV or Parquet, or a part with %s."
              .formatted(Words.count(count, noun), Words.number(most), options));
    }
  }

  private static String checked(String name) {
    if (!fitted(name).equals(name)) {
      throw new Refusal(
          "export",
          "a sheet cannot be called \"%s\". Give 1 to %s characters, with none of []:*?/\\ and no apostrophe at an end."
              .formatted(name, MAX_NAME));
    }
    return name;
  }

  private static String fitted(String name) {
    return name.isEmpty()
        ? "Sheet1"
        : NOT_IN_A_NAME.matcher(StringUtils.left(name, MAX_NAME)).replaceAll("_");
  }

  private static int width(Page top, int column) {
    int longest =
        Stream.concat(
                Stream.of(top.columns().get(column)),
                top.lines().stream().map(line -> Cells.label(line.cells().get(column))))
            .mapToInt(String::length)
            .max()
            .orElseThrow();
    return Math.min(WIDEST, Math.max(NARROWEST, longest + 2));
  }
}
