package dev.irefine.grid.format;

import java.util.Optional;

/**
 * What the user said about a file to write.
 *
 * @param neutralisesFormulas whether text that a spreadsheet would run gets an apostrophe before it
 */
public record ExportOptions(
    Optional<String> givenFormat, Optional<String> givenSeparator, boolean neutralisesFormulas) {

  public static final ExportOptions DEFAULT =
      new ExportOptions(Optional.empty(), Optional.empty(), false);

  public ExportOptions format(String name) {
    return new ExportOptions(Optional.of(name), givenSeparator, neutralisesFormulas);
  }

  /** One character, or the word {@code tab}. */
  public ExportOptions separator(String separator) {
    return new ExportOptions(givenFormat, Optional.of(separator), neutralisesFormulas);
  }

  public ExportOptions forSpreadsheet() {
    return new ExportOptions(givenFormat, givenSeparator, true);
  }
}
