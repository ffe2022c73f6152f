package dev.irefine.grid.format;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;

/** How much a file may ask for. Each is far above real use, and is refused within a small heap. */
public final class Limits {
  /** As many as a spreadsheet has. */
  public static final int COLUMNS = 16_384;

  /** A row, a line or a record. */
  public static final int ROW_BYTES = 64 << 20;

  /** A value of JSON, XML or a spreadsheet, which its parser holds several times over. */
  public static final int CELL_CHARACTERS = 16_000_000;

  /** Arrays, objects or elements within one another. */
  public static final int NESTING = 200;

  private Limits() {}

  public static Refusal tooManyColumns() {
    return new Refusal(
        "load",
        "it has more than the limit of "
            + Words.count(COLUMNS, "column")
            + ". Check the options that cut it into columns, or split the file.");
  }

  /**
   * @param place such as {@code on line 7}
   */
  public static Refusal cellTooLong(String place) {
    return new Refusal(
        "load",
        "a value %s is longer than the limit of %s. Shorten or remove it."
            .formatted(place, Words.count(CELL_CHARACTERS, "character")));
  }
}
