package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Fields;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Notes;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.text.TextFile;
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
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(\"?)sep=([^\"\r\n\0])\\1\\2*+(?:\r\n?|\n)", Pattern.CASE_INSENSITIVE);

  static Layout find(Source source, LoadOptions options, char usualSeparator) {
    TextFile text = TextFile.require(source, options);
    String sample = text.sample();
    var notes = new ArrayList<String>();
    int top = 0;
    Optional<Character> separator = options.text(SharedOptions.SEPARATOR).map(Separators::parse);
    OptionalInt givenRow = options.givenHeaderRow();

    Matcher line = SEPARATOR_LINE.matcher(sample);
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
    long start = (long) text.start() + text.bytesOf(sample.substring(0, top));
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

  /** Whether the text names a separator, or has one that cuts most of its rows alike. */
  static boolean isEvident(TextFile text) {
    String sample = text.sample();
    return SEPARATOR_LINE.matcher(sample).lookingAt()
        || Sample.best(sample, ',', OptionalInt.empty()).isEven();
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
      RecordReader records = file.open(span);
      records.next(header);
      file.finish(span, records);
      position = span.to();
    }
    return new Layout(file, header.toStrings(), position, header.size(), notes);
  }
}
