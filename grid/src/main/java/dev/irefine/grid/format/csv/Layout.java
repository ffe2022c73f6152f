package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Fields;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Notes;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the top of a file says about the rest. Only what the options leave open is guessed.
 *
 * @param header the column names as written, or none
 * @param body the position of the first record under the header
 * @param width the columns that the first rows suggest; a later row may have more
 */
record Layout(CsvFile file, List<String> header, long body, int width, List<String> notes) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(\"?)sep=([^\"\r\n\0])\\1\\2*+(?:\r\n?|\n)", Pattern.CASE_INSENSITIVE);

  static Layout find(Source source, LoadOptions options, char usualSeparator) {
    TextFile text = TextFile.open(source, options.text(SharedOptions.ENCODING));
    String sample = text.sample();
    requireText(text, sample);
    var notes = new ArrayList<String>();
    int top = sample.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    Optional<Character> separator = options.text(SharedOptions.SEPARATOR).map(Separators::parse);
    OptionalInt givenRow = options.givenHeaderRow();

    Matcher line = SEPARATOR_LINE.matcher(sample).region(top, sample.length());
    if (line.lookingAt() && (separator.isEmpty() || givenRow.isEmpty())) {
      separator = separator.or(() -> Optional.of(line.group(2).charAt(0)));
      notes.add("Skipped the line \"sep=" + line.group(2) + "\", which names the separator.");
      top = line.end();
    }
    String table = sample.substring(top);
    Sample rows =
        separator
            .map(given -> Sample.of(table, given))
            .orElseGet(() -> Sample.best(table, usualSeparator, givenRow));
    if (!text.charset().newEncoder().canEncode(rows.separator())) {
      throw source.refusal(
          "%s has no \"%s\". Check --separator and --encoding."
              .formatted(text.encoding(), rows.separator()));
    }
    var file = new CsvFile(text, Dialect.of(table, rows.separator()));
    long start = text.bytesOf(sample.substring(0, top));
    if (givenRow.equals(OptionalInt.of(LoadOptions.NO_HEADER))) {
      return new Layout(
          file, List.of(), start, Math.max(1, rows.width(rows.header(givenRow))), notes);
    }
    int above = rows.header(givenRow);
    if (above > 0) {
      notes.add(Notes.skippedTitle(above, options));
    }
    return withHeader(file, file.skip(start, above), notes);
  }

  /** The header is the first record from a position that is not an empty line. */
  private static Layout withHeader(CsvFile file, long from, List<String> notes) {
    var header = new Fields();
    long position = from;
    while (header.size() == 0) {
      if (position == file.text().size()) {
        throw file.text()
            .source()
            .refusal("it ends before any header row. Check the file, and --header-row if given.");
      }
      Span span = file.take(position, 1);
      Records records = file.open(span);
      records.next(header);
      file.finish(span, records);
      position = span.to();
    }
    return new Layout(file, header.toStrings(), position, header.size(), notes);
  }

  private static void requireText(TextFile text, String sample) {
    if (sample.replace(BYTE_ORDER_MARK, "").isBlank()) {
      throw text.source().refusal("it is empty. Check that it was saved or copied whole.");
    }
    // A real table may have a stray NUL, or a control character for its separator, but not both.
    boolean hasZeroBytes = text.unit() > 1 || sample.indexOf(0) >= 0;
    if (hasZeroBytes && sample.chars().filter(Layout::isNoise).count() > sample.length() / 20 + 1) {
      throw text.source()
          .refusal(
              "it is a binary file, not text. Unpack it or save it as CSV; if it is text, name its encoding with --encoding.");
    }
  }

  private static boolean isNoise(int character) {
    return character < ' '
        ? !Character.isWhitespace(character)
        : Character.getType(character) == Character.PRIVATE_USE;
  }
}
