package dev.irefine.grid.format;

import dev.irefine.grid.fault.Refusal;
import java.io.Serializable;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What the user said about a file. Whatever is not given is found from the file.
 *
 * @param givenHeaderRow counted from 1, or {@link #NO_HEADER}
 */
public record LoadOptions(
    Optional<String> givenFormat,
    Optional<String> givenSeparator,
    Optional<String> givenEncoding,
    OptionalInt givenHeaderRow,
    OptionalLong givenLimit,
    Cleaning cleaning) {

  public static final int NO_HEADER = 0;

  public static final LoadOptions DEFAULT =
      new LoadOptions(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          OptionalInt.empty(),
          OptionalLong.empty(),
          new Cleaning(false, false, false));

  public LoadOptions format(String name) {
    return new LoadOptions(
        Optional.of(name), givenSeparator, givenEncoding, givenHeaderRow, givenLimit, cleaning);
  }

  /** One character, or the word {@code tab}. */
  public LoadOptions separator(String separator) {
    return new LoadOptions(
        givenFormat, Optional.of(separator), givenEncoding, givenHeaderRow, givenLimit, cleaning);
  }

  public LoadOptions encoding(String name) {
    return new LoadOptions(
        givenFormat, givenSeparator, Optional.of(name), givenHeaderRow, givenLimit, cleaning);
  }

  /** The row of the column names, from 1. Empty lines count, as they do in a spreadsheet. */
  public LoadOptions headerRow(int row) {
    if (row < 1) {
      throw new Refusal(
          "use --header-row " + row, "rows count from 1. Use --no-header if there is no header.");
    }
    return withHeaderRow(row);
  }

  public LoadOptions noHeader() {
    return withHeaderRow(NO_HEADER);
  }

  /** Loads only this many rows, and reads no further. */
  public LoadOptions limit(long rows) {
    if (rows < 0) {
      throw new Refusal("use --limit " + rows, "it is negative. Give the number of rows to load.");
    }
    return new LoadOptions(
        givenFormat,
        givenSeparator,
        givenEncoding,
        givenHeaderRow,
        OptionalLong.of(rows),
        cleaning);
  }

  public LoadOptions keepBlankRows() {
    return with(new Cleaning(true, cleaning.trims, cleaning.guessesTypes));
  }

  public LoadOptions trim() {
    return with(new Cleaning(cleaning.keepsBlankRows, true, cleaning.guessesTypes));
  }

  public LoadOptions guessTypes() {
    return with(new Cleaning(cleaning.keepsBlankRows, cleaning.trims, true));
  }

  private LoadOptions withHeaderRow(int row) {
    return new LoadOptions(
        givenFormat, givenSeparator, givenEncoding, OptionalInt.of(row), givenLimit, cleaning);
  }

  private LoadOptions with(Cleaning other) {
    return new LoadOptions(
        givenFormat, givenSeparator, givenEncoding, givenHeaderRow, givenLimit, other);
  }

  /** The options that tasks apply to each row. */
  public record Cleaning(boolean keepsBlankRows, boolean trims, boolean guessesTypes)
      implements Serializable {}
}
