package dev.irefine.analysis.convert;

import dev.irefine.model.cell.Cells;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/**
 * One way to settle an ambiguous column.
 *
 * @param options an option of {@code %convert}, and then its values
 * @param example what it makes of a cell, such as {@code "03/04/2021" is 3 April 2021}
 * @param reading the reading with this choice made
 */
public record Choice(List<String> options, String example, Reading reading) {
  private static final DateTimeFormatter IN_WORDS =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.UK);

  /** A choice, illustrated by what its reading makes of a text. */
  static Choice of(List<String> options, String text, Reading reading) {
    Object value = reading.read(text);
    String result =
        value == null
            ? "left as it is"
            : value instanceof OffsetDateTime date ? IN_WORDS.format(date) : Cells.label(value);
    return new Choice(options, '"' + text + "\" is " + result, reading);
  }
}
