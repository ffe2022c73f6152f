package dev.irefine.formats.spi;

import java.util.List;

/**
 * The load options that several formats accept. A format declares any other option as its own
 * constant, and lists it in {@link Importer#loadOptions}. {@code %load} then offers it.
 */
public final class SharedOptions {
  public static final FormatOption FORMAT =
      new FormatOption(
          "--format NAME",
          "the file's format, if IRefine cannot tell it from the name or the content");
  public static final FormatOption LIMIT =
      new FormatOption("--limit N", "load only the first N rows");
  public static final FormatOption KEEP_BLANK_ROWS =
      new FormatOption("--keep-blank-rows", "keep the rows in which every cell is empty");
  public static final FormatOption TRIM =
      new FormatOption("--trim", "remove the spaces at the start and end of each cell");
  public static final FormatOption NULL =
      new FormatOption(
          "--null TEXT...",
          "load the cells that hold just one of these texts, such as `N/A`, as blank");
  public static final FormatOption GUESS_TYPES =
      new FormatOption(
          "--guess-types",
          "load columns of numbers as numbers. A column stays text if that would lose something, such as a leading zero");
  public static final FormatOption SEPARATOR =
      new FormatOption(
          "--separator CHARACTERS",
          "the characters between columns. You can also write `tab`, `spaces`, or `none` if the file has only one column");
  public static final FormatOption ENCODING =
      new FormatOption(
          "--encoding NAME",
          "the file's character encoding, such as `utf-8` or `windows-1252`. Try this if accented letters look wrong");
  public static final FormatOption HEADER_ROW =
      new FormatOption("--header-row N", "the row that holds the column names. The first row is 1");
  public static final FormatOption NO_HEADER =
      new FormatOption("--no-header", "the file has no column names, so load every row as data");

  /** The options that every format accepts. */
  public static final List<FormatOption> COMMON =
      List.of(FORMAT, LIMIT, KEEP_BLANK_ROWS, TRIM, NULL, GUESS_TYPES);

  private SharedOptions() {}
}
