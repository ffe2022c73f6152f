package dev.irefine.formats.csv;

import dev.irefine.formats.header.HeaderPosition;
import dev.irefine.formats.header.HeaderSearch;
import dev.irefine.formats.header.RowWidth;
import dev.irefine.formats.header.SampleRow;
import dev.irefine.formats.header.SampleValue;
import dev.irefine.formats.header.TableTypeCounts;
import dev.irefine.formats.spi.LoadOptions;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * The first lines of a file as one dialect reads them, with the likeliest header and a cost that is
 * lower for a likelier dialect. Costs are on the scale of {@link HeaderSearch}. The rows' costs are
 * averaged, so that a long sample does not outweigh the header.
 */
final class CandidateReading {
  /** The limit for the cost of a header, since a long preamble says nothing against a dialect. */
  private static final double ODD_HEADER = 3;

  private static final double RAGGED = 5;

  /** A short row counts for less than a long one, as many writers leave out empty fields. */
  private static final double SHORT = 0.5;

  private static final double LEFTOVERS = 10;
  private static final double HEADER_LEFTOVERS = 5;
  private static final double UNTYPED = 3;
  private static final double SINGLE_QUOTED = 3;

  /** The limit for faults of quoting. One alone costs a third of it, in a sample of any length. */
  private static final double MISQUOTED = 4;

  private final CsvDialect dialect;
  private final List<SampleRecord> records;
  private final HeaderPosition header;
  private final List<SampleRecord> body;
  private final RowWidth width;
  private final SwallowedRows swallowed;
  private final double quotingCost;
  private final double cost;

  CandidateReading(CsvDialect dialect, List<SampleRecord> records, OptionalInt givenRow) {
    this.dialect = dialect;
    this.records = records;
    List<SampleRow> rows = records.stream().map(SampleRecord::row).toList();
    this.header =
        givenRow.isEmpty()
            ? new HeaderSearch(rows, RowWidth.of(rows)).best()
            : givenRow.getAsInt() == LoadOptions.NO_HEADER
                ? new HeaderPosition(0, 0, 0)
                : new HeaderPosition(givenRow.getAsInt() - 1, 1, 0);
    this.body = filled(header.body());
    this.width = RowWidth.of(filled(header.above()).stream().map(SampleRecord::row).toList());
    var typeCounts = new TableTypeCounts();
    body.stream()
        .filter(record -> !record.isMultiline())
        .forEach(record -> typeCounts.add(record.row()));
    this.swallowed = new SwallowedRows(dialect.delimiter(), typeCounts.types(width.fields()));
    this.quotingCost = quoting();
    this.cost =
        Math.min(header.cost(), ODD_HEADER)
            + rarity()
            + shape()
            + leftovers()
            + untyped()
            + quotingCost;
  }

  CsvDialect dialect() {
    return dialect;
  }

  HeaderPosition header() {
    return header;
  }

  /** The rows above the header. */
  List<SampleRow> titles() {
    return records.stream().limit(header.above()).map(SampleRecord::row).toList();
  }

  /** The records under the header, without blank ones. */
  List<SampleRecord> body() {
    return body;
  }

  SwallowedRows swallowed() {
    return swallowed;
  }

  double cost() {
    return cost;
  }

  /** The fields that most of its rows have, or 1 if they do not agree. */
  int columns() {
    return share(this::isRagged) < 0.5 ? width.fields() : 1;
  }

  /**
   * Whether the table has a header on top, even rows of three or more fields, and no odd quotes or
   * padding.
   */
  boolean isPlainTable() {
    return header.above() == 0
        && header.lines() == 1
        && width.fields() > 2
        && quotingCost == 0
        && first().fields().stream().allMatch(name -> name.equals(name.strip()))
        && filled(0).stream().noneMatch(this::isRagged);
  }

  boolean misreadsQuoted() {
    var faults = new QuoteFaults(dialect);
    return records.stream().anyMatch(record -> faults.misreadsQuoted(record, isRagged(record)));
  }

  /** The cost of an unusual dialect, so that such a dialect wins only on evidence. */
  private double rarity() {
    // One such sign in each line is likelier to be part of a value, as in x^2.
    boolean sign = List.of("~", "^").contains(dialect.delimiter());
    return (dialect.isPaddedAfter() ? 0.4 : 0)
        + (dialect.isPaddedBefore() ? 0.6 : 0)
        + (sign || dialect.delimiter().equals(" ") ? 2 + 20 * share(this::isRagged) : 0)
        + (sign && width.fields() < 3 && !hasWordsForNames() ? 2 * LEFTOVERS : 0)
        + (dialect.quote() == '\'' ? 0.8 : 0)
        + (dialect.quote() == CsvDialect.NONE ? 0.05 : 0)
        + (dialect.escape() == dialect.quote() ? 0 : 0.1);
  }

  /**
   * The cost of rows of another width, more titles than rows, and a header that the separator does
   * not cut.
   */
  private double shape() {
    int titles = filled(0).size() - filled(header.above()).size();
    boolean uncut = header.lines() > 0 && width.fields() > 1 && first().fields().size() == 1;
    boolean idle = !dialect.separator().isEmpty() && width.fields() == 1;
    return RAGGED
            * mean(record -> record.row().end() > width.fields() ? 1 : isRagged(record) ? SHORT : 0)
        + RAGGED * Math.max(0, titles - body.size()) / Math.max(1, records.size())
        + (uncut || idle ? RAGGED : 0);
  }

  private double leftovers() {
    int next = records.indexOf(first()) + 1;
    boolean apart = next < records.size() && records.get(next).row().isBlank();
    var leftovers = new LeftoverSeparators(first(), body, apart || first().row().isComment());
    return LEFTOVERS * mean(leftovers::in) + HEADER_LEFTOVERS * leftovers.in(first());
  }

  /** The cost of fields that are only text. The right separator leaves numbers and dates whole. */
  private double untyped() {
    return UNTYPED
        * (1
            - mean(
                record ->
                    record.row().values().stream().filter(SampleValue::isTyped).count()
                        / (double) record.row().filled()));
  }

  private double quoting() {
    var quoteFaults = new QuoteFaults(dialect);
    double faults = 0;
    for (SampleRecord record : records) {
      faults += quoteFaults.in(record, isRagged(record));
      faults += record.isMultiline() ? swallowed.count(record.fields()) : 0;
    }
    // A few cells between apostrophes are text.
    boolean singleQuoted =
        share(record -> QuoteFaults.hasCellWithin(record, '\'')) >= 0.5
            || QuoteFaults.hasCellWithin(first(), '\'');
    return MISQUOTED * faults / (faults + 2) + (singleQuoted ? SINGLE_QUOTED : 0);
  }

  private boolean hasWordsForNames() {
    return header.lines() > 0
        && first().fields().stream()
            .allMatch(name -> !name.isEmpty() && Character.isLetter(name.charAt(0)));
  }

  private boolean isRagged(SampleRecord record) {
    return !width.fits(record.row());
  }

  private SampleRecord first() {
    return records.stream()
        .skip(header.above())
        .filter(record -> !record.row().isBlank())
        .findFirst()
        .orElse(SampleRecord.EMPTY);
  }

  private List<SampleRecord> filled(int from) {
    return records.stream().skip(from).filter(record -> !record.row().isBlank()).toList();
  }

  private double share(Predicate<SampleRecord> test) {
    return mean(record -> test.test(record) ? 1 : 0);
  }

  private double mean(ToDoubleFunction<SampleRecord> measure) {
    return body.stream().mapToDouble(measure).average().orElse(0);
  }
}
