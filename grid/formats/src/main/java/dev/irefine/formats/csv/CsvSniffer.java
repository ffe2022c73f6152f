package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.header.HeaderPosition;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.text.LineBreak;
import dev.irefine.formats.text.TextFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the dialect and the header of a text together. It reads the first lines in each dialect
 * that they and the options allow, and the {@link CandidateReading} that costs least wins.
 *
 * <p>The idea of scoring whole readings by row shape and cell types is that of van den Burg,
 * Nazábal and Sutton, "Wrangling messy CSV files by detecting row and type patterns" (2019).
 */
final class CsvSniffer {
  private static final int LINES = 250;
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

  /** Of two delimiters whose readings cost the same, the earlier wins. */
  private static final List<String> DELIMITERS = List.of(",", "\t", ";", "||", "|", "\u0001");

  /** These are common in text, so they are tried only when no usual delimiter fits. */
  private static final List<String> RARE_SEPARATORS = List.of(CsvDialect.SPACES, "~", "^");

  /** Readings with different separators whose costs are closer than this are a tie. */
  private static final double TIE = 0.05;

  private final TextFile text;
  private final GivenDialect given;
  private final LoadOptions options;
  private final String lines;
  private final byte[] utf8;
  private final List<CandidateReading> readings = new ArrayList<>();

  /**
   * @param sample the start of the text, from its first record on
   */
  CsvSniffer(TextFile text, String sample, GivenDialect given, LoadOptions options) {
    this.text = text;
    this.given = given;
    this.options = options;
    this.lines = firstLines(sample, LINES + (long) options.givenHeaderRow().orElse(0));
    this.utf8 = sample.getBytes(UTF_8);
    if (given.separator().isPresent()) {
      String separator = given.separator().get();
      read(separator);
      if (!given.isExact() && separator.length() == 1 && lines.contains(separator + " \"")) {
        read(separator + " ");
      }
      return;
    }
    readPlainTable().ifPresentOrElse(readings::add, this::readEveryWay);
  }

  /** Most files are plain tables, and one reading costs about a tenth of trying them all. */
  private Optional<CandidateReading> readPlainTable() {
    List<String> inHeader = DELIMITERS.stream().filter(firstLines(lines, 1)::contains).toList();
    if (inHeader.size() != 1 || given.quote().isPresent() || given.escape().isPresent()) {
      return Optional.empty();
    }
    return Optional.of(reading(inHeader.get(0), '"', '"')).filter(CandidateReading::isPlainTable);
  }

  private void readEveryWay() {
    read("");
    DELIMITERS.stream().filter(lines::contains).flatMap(this::paddings).forEach(this::read);
    HeaderPosition header = best().header();
    // A header that the best separator does not cut looks like a title above rows with no names.
    if (best().columns() == 1 || (header.above() == 1 && header.lines() == 0)) {
      RARE_SEPARATORS.stream()
          .filter(rare -> lines.indexOf(rare.charAt(0)) >= 0)
          .forEach(this::read);
    }
  }

  CandidateReading best() {
    return readings.stream().min(Comparator.comparingDouble(CandidateReading::cost)).orElseThrow();
  }

  /** A reading with another separator that is as good as the best. */
  Optional<CandidateReading> rival() {
    CandidateReading best = best();
    return readings.stream()
        .filter(
            other -> other.cost() - best.cost() < TIE && other.columns() > 1 && best.columns() > 1)
        .filter(
            other -> other.dialect().delimiter().charAt(0) != best.dialect().delimiter().charAt(0))
        .findFirst();
  }

  private Stream<String> paddings(String delimiter) {
    boolean after = !delimiter.equals("\t") && mayBePaddedAfter(delimiter);
    boolean before = !delimiter.equals("\t") && lines.contains(" " + delimiter);
    var separators = new ArrayList<>(List.of(delimiter));
    // Quotes hide the padding of names, so padding on both sides of them is looked for here.
    if (after && !lines.contains("\" " + delimiter + " \"")) {
      separators.add(delimiter + " ");
    }
    if (before) {
      separators.add(" " + delimiter + (after ? " " : ""));
    }
    return separators.stream();
  }

  /** A space after the commas of a title or of a few cells is no sign of padding. */
  private boolean mayBePaddedAfter(String delimiter) {
    String padded = Pattern.quote(delimiter) + "[ \\t]++";
    List<String> cut = lines.lines().filter(line -> line.contains(delimiter)).toList();
    return 3 * cut.stream().filter(Pattern.compile(padded).asPredicate()).count() >= cut.size()
        || Pattern.compile(padded + "[\"']").matcher(lines).find();
  }

  private void read(String separator) {

    for (char quote : given.quote().map(List::of).orElseGet(() -> quotes(separator))) {
      for (char escape :
          given.escapeFor(quote).map(List::of).orElseGet(() -> escapes(separator, quote))) {
        CandidateReading reading = reading(separator, quote, escape);
        boolean asked =
            quote == CsvDialect.NONE ? given.quote().isPresent() : given.escape().isPresent();
        if (asked || !reading.misreadsQuoted()) {
          readings.add(reading);
        }
      }
    }
  }

  private CandidateReading reading(String separator, char quote, char escape) {
    CsvDialect dialect =
        new CsvDialect(separator, quote, escape, LineBreak.LF).withLineBreakOf(utf8);
    var records =
        SampleRecord.read(utf8, lines.getBytes(UTF_8).length, text.isSampledWhole(), dialect);
    return new CandidateReading(dialect, records, options.givenHeaderRow());
  }

  private List<Character> quotes(String separator) {
    var quotes = new ArrayList<>(List.of('"'));
    if (lines.startsWith("'")
        || Stream.of("\n", "\r", separator)
            .anyMatch(start -> !start.isEmpty() && lines.contains(start + "'"))) {
      quotes.add('\'');
    }
    if (lines.contains("\"") && !endsInsideQuotes()) {
      quotes.add(CsvDialect.NONE);
    }
    return quotes;
  }

  /** A file that was cut short in a quoted field must not pass for one without quotes. */
  private boolean endsInsideQuotes() {
    int quote = lines.lastIndexOf('"');
    String after = lines.substring(quote + 1);
    return quote > 0
        && !after.isEmpty()
        && !LINE_BREAK.matcher(after).find()
        && ",;|\t\n".indexOf(lines.charAt(quote - 1)) >= 0;
  }

  private List<Character> escapes(String separator, char quote) {
    var escapes = new ArrayList<>(List.of(quote));
    if (lines.contains("\\") && CsvFile.canEscape(text, '\\')) {
      escapes.add('\\');
    }
    if (quote == '"' && !separator.isEmpty() && lines.indexOf(quote) >= 0) {
      escapes.add(CsvDialect.NONE);
    }
    return escapes;
  }

  private static String firstLines(String sample, long count) {
    Matcher breaks = LINE_BREAK.matcher(sample);
    for (long line = 0; line < count; line++) {
      if (!breaks.find()) {
        return sample;
      }
    }
    return sample.substring(0, breaks.end());
  }
}
