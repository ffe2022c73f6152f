package dev.irefine.formats.spi;

import java.util.List;

/**
 * The load options that several formats accept. A format declares any other option as its own
 * constant, and lists it in {@link Importer#loadOptions}. {@code %load} then offers it.
 */
public final class SharedOptions {
  public static final FormatOption FORMAT =
      new FormatOption(
          "--format NAME", "the format, if neither the file's name nor its content says");
  public static final FormatOption LIMIT = new FormatOption("--limit N", "only the first N rows");
  public static final FormatOption KEEP_BLANK_ROWS =
      new FormatOption("--keep-blank-rows", "keep rows of empty fields");
  public static final FormatOption TRIM =
      new FormatOption("--trim", "remove white space around each cell");
  public static final FormatOption GUESS_TYPES =
      new FormatOption(
          "--guess-types", "read columns of numbers as numbers, where that loses nothing");
  public static final FormatOption SEPARATOR =
      new FormatOption(
          "--separator CHARACTERS",
          "what stands between fields; `tab`, `spaces`, or `none` for one column");
  public static final FormatOption ENCODING =
      new FormatOption("--encoding NAME", "such as utf-8 or windows-1252");
  public static final FormatOption HEADER_ROW =
      new FormatOption("--header-row N", "the row of column names, from 1");
  public static final FormatOption NO_HEADER = new FormatOption("--no-header", "every row is data");

  /** The options that every format accepts. */
  public static final List<FormatOption> COMMON =
      List.of(FORMAT, LIMIT, KEEP_BLANK_ROWS, TRIM, GUESS_TYPES);

  private SharedOptions() {}
}
