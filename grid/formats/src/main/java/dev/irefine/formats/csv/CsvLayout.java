package dev.irefine.formats.csv;

import dev.irefine.formats.header.HeaderPosition;
import dev.irefine.formats.header.SampleValue;
import dev.irefine.formats.header.SkippedTable;
import dev.irefine.formats.header.ValueType;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.text.TextFile;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The dialect and the header of a file, as found in its first lines. Only what the options leave
 * open is guessed.
 *
 * @param names the column names as written, or none
 * @param body the position of the first record under the header
 * @param width the columns that the first rows suggest; a later row may have more
 */
record CsvLayout(
    QuoteCheck check,
    GivenDialect given,
    List<String> names,
    long body,
    int width,
    List<String> notes) {
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(\"?)sep=([^\"\r\n\0])\\1\\2*+(?:\r\n?|\n)", Pattern.CASE_INSENSITIVE);

  static CsvLayout find(Source source, LoadOptions options) {
    TextFile text = TextFile.require(source, options);
    String sample = text.sample();
    var notes = new ArrayList<String>();
    GivenDialect given = GivenDialect.of(options);
    int top = 0;
    Matcher line = SEPARATOR_LINE.matcher(sample);
    if (line.lookingAt() && (given.separator().isEmpty() || options.givenHeaderRow().isEmpty())) {
      given = given.orSeparator(line.group(2));
      notes.add("Skipped the line \"sep=" + line.group(2) + "\", which names the separator.");
      top = line.end();
    }
    CandidateReading reading =
        choose(source, new CsvSniffer(text, sample.substring(top), given, options));
    if (options.givenHeaderRow().isEmpty()) {
      requireOneTable(source, reading);
    }
    var file = CsvFile.of(text, reading.dialect());
    HeaderPosition header = withGivenLines(reading.header(), options);
    notes.addAll(DialectReport.notes(header, options));

    long position = (long) text.start() + text.bytesOf(sample.substring(0, top));
    var check = new QuoteCheck(file, reading.swallowed(), given.quote().isEmpty());
    for (int titles = header.above(); titles > 0; ) {
      ByteRange range = headerRange(file, position, titles);
      check.read(range, title -> {}).refuse(file);
      titles -= range.records();
      position = range.to();
    }
    var rows = new ArrayList<List<String>>();
    while (rows.size() < header.lines()) {
      ByteRange range = headerRange(file, position, 1);
      check.read(range, record -> rows.add(record.toStrings())).refuse(file);
      rows.removeIf(List::isEmpty);
      position = range.to();
    }
    var names = new ArrayList<>(rows.isEmpty() ? List.<String>of() : HeaderPosition.join(rows));
    if (!given.isExact() && hasRowNames(names, reading)) {
      names.add(0, "");
      notes.add(
          "The header has no name for the first column, as in R's tables. It is called \"Column\".");
    }
    return new CsvLayout(check, given, names, position, width(names, reading, given), notes);
  }

  CsvFile file() {
    return check.file();
  }

  /**
   * How many fields most rows of a text have. A text that only spaces separate counts as one
   * column.
   */
  static int columns(TextFile text) {
    String sample = text.sample();
    if (SEPARATOR_LINE.matcher(sample).lookingAt()) {
      return Integer.MAX_VALUE;
    }
    CandidateReading best =
        new CsvSniffer(text, sample, GivenDialect.of(LoadOptions.DEFAULT), LoadOptions.DEFAULT)
            .best();
    return best.dialect().separator().equals(CsvDialect.SPACES) ? 1 : best.columns();
  }

  private static CandidateReading choose(Source source, CsvSniffer sniffer) {
    Optional<CandidateReading> rival = sniffer.rival();
    if (rival.isPresent()) {
      String one = GivenDialect.spell(sniffer.best().dialect().separator());
      String other = GivenDialect.spell(rival.get().dialect().separator());
      throw source.refusal(
          "%s and %s cut its rows equally well. Give --separator %s or --separator %s."
              .formatted(one, other, one, other));
    }
    return sniffer.best();
  }

  private static void requireOneTable(Source source, CandidateReading reading) {
    OptionalInt first = SkippedTable.find(reading.titles());
    if (first.isPresent()) {
      int upper = first.getAsInt() + 1;
      int lower = reading.header().above() + 1;
      throw source.refusal(
          "it seems to hold two tables, which start on rows %s and %s. Give --header-row %s for the second, or --header-row %s with --limit for the first."
              .formatted(upper, lower, lower, upper));
    }
  }

  private static HeaderPosition withGivenLines(HeaderPosition found, LoadOptions options) {
    List<Long> lines = options.numbers(CsvFormat.HEADER_LINES, 1);
    if (lines.isEmpty()) {
      return found;
    } else if (options.givenHeaderRow().orElse(1) == LoadOptions.NO_HEADER) {
      throw new Refusal("load", "--no-header and --header-lines contradict each other. Keep one.");
    }
    return new HeaderPosition(found.above(), (int) Math.min(lines.get(0), Integer.MAX_VALUE), 0);
  }

  private static ByteRange headerRange(CsvFile file, long position, int records) {
    if (position == file.text().size()) {
      throw file.text()
          .source()
          .refusal("it ends before any header row. Check the file, and --header-row if given.");
    }
    return file.take(position, records);
  }

  /**
   * R starts each row with its name, and leaves that column out of the header. The names differ,
   * and are quoted, or parted by white space, or the only text in their rows.
   */
  private static boolean hasRowNames(List<String> names, CandidateReading reading) {
    List<SampleRecord> body = reading.body();
    boolean spaced = reading.dialect().delimiter().isBlank();
    return !names.isEmpty()
        && !names.get(0).isBlank()
        && body.stream().anyMatch(record -> record.row().end() > names.size())
        && body.stream()
            .allMatch(
                record ->
                    record.fields().size() == names.size() + 1
                        || (spaced && record.row().end() == names.size() + 1))
        && body.stream().map(record -> record.fields().get(0)).distinct().count() == body.size()
        && body.stream().allMatch(record -> spaced || record.quoted().get(0) || isOnlyText(record));
  }

  private static boolean isOnlyText(SampleRecord record) {
    List<SampleValue> values = record.row().values();
    return !values.get(0).isTyped()
        && values.stream().skip(1).noneMatch(value -> value.type() == ValueType.TEXT);
  }

  /** Columns at the end with neither a name nor a value do not count. */
  private static int width(List<String> names, CandidateReading reading, GivenDialect given) {
    int named = names.size();
    while (!given.isExact() && named > 0 && names.get(named - 1).isBlank()) {
      named--;
    }
    int filled =
        names.isEmpty()
            ? reading.body().stream().limit(1).mapToInt(record -> record.row().end()).sum()
            : 0;
    return Math.max(1, Math.max(named, filled));
  }
}
