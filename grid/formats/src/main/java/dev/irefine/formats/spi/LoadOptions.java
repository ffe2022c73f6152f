package dev.irefine.formats.spi;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Numbers;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * The options of a load. Whatever is not given is detected from the file.
 *
 * @param given the values of each option, as typed
 */
public record LoadOptions(Map<FormatOption, List<String>> given) implements Serializable {
  public static final int NO_HEADER = 0;

  public static final LoadOptions DEFAULT = new LoadOptions(Map.of());

  public LoadOptions {
    given = Map.copyOf(given);
  }

  public LoadOptions with(FormatOption option, String... values) {
    var more = new HashMap<>(given);
    more.put(option, List.of(values));
    return new LoadOptions(more);
  }

  public LoadOptions without(FormatOption option) {
    var fewer = new HashMap<>(given);
    fewer.remove(option);
    return new LoadOptions(fewer);
  }

  public boolean has(FormatOption option) {
    return given.containsKey(option);
  }

  public List<String> texts(FormatOption option) {
    return given.getOrDefault(option, List.of());
  }

  public Optional<String> text(FormatOption option) {
    return texts(option).stream().findFirst();
  }

  /** The values of an option, each of which must be a whole number no less than {@code least}. */
  public List<Long> numbers(FormatOption option, long least) {
    return texts(option).stream().map(text -> number(option, text, least)).toList();
  }

  public LoadOptions format(String name) {
    return with(SharedOptions.FORMAT, name);
  }

  /** One character, or the word {@code tab}. */
  public LoadOptions separator(String separator) {
    return with(SharedOptions.SEPARATOR, separator);
  }

  public LoadOptions encoding(String name) {
    return with(SharedOptions.ENCODING, name);
  }

  /** The row of the column names, from 1. Empty lines count, as they do in a spreadsheet. */
  public LoadOptions headerRow(int row) {
    return with(SharedOptions.HEADER_ROW, Integer.toString(row));
  }

  public LoadOptions noHeader() {
    return with(SharedOptions.NO_HEADER);
  }

  /** Loads only this many rows, and reads no further. */
  public LoadOptions limit(long rows) {
    return with(SharedOptions.LIMIT, Long.toString(rows));
  }

  public LoadOptions keepBlankRows() {
    return with(SharedOptions.KEEP_BLANK_ROWS);
  }

  public LoadOptions trim() {
    return with(SharedOptions.TRIM);
  }

  public LoadOptions guessTypes() {
    return with(SharedOptions.GUESS_TYPES);
  }

  /** The header row, counted from 1, or {@link #NO_HEADER}. Empty if it is to be detected. */
  public OptionalInt givenHeaderRow() {
    if (has(SharedOptions.NO_HEADER) && has(SharedOptions.HEADER_ROW)) {
      throw new Refusal("load", "--no-header and --header-row contradict each other. Keep one.");
    }
    return has(SharedOptions.NO_HEADER)
        ? OptionalInt.of(NO_HEADER)
        : numbers(SharedOptions.HEADER_ROW, 1).stream()
            .mapToInt(row -> (int) Math.min(row, Integer.MAX_VALUE))
            .findFirst();
  }

  public OptionalLong givenLimit() {
    return numbers(SharedOptions.LIMIT, 0).stream().mapToLong(Long::longValue).findFirst();
  }

  public Cleaning cleaning() {
    return new Cleaning(has(SharedOptions.KEEP_BLANK_ROWS), has(SharedOptions.TRIM));
  }

  private static long number(FormatOption option, String text, long least) {
    if (Numbers.parse(text) instanceof Long number && number >= least) {
      return number;
    }
    throw new Refusal(
        "load",
        "%s cannot be \"%s\". Give a whole number of %s or more."
            .formatted(option.name(), text, least));
  }

  /** The options that tasks apply to each row. */
  public record Cleaning(boolean keepsBlankRows, boolean trims) implements Serializable {}
}
