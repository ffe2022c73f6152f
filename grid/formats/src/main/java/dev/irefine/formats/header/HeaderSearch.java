package dev.irefine.formats.header;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the likeliest header of some rows. Each of the first rows has a cost as a title, as names
 * and as values, and the cheapest run of titles, then names, then values wins.
 *
 * <p>A cost is roughly a negative log probability, so 1 is a little unusual and 8 is very. One pass
 * from the last row up compares each row with the types of the rows under it.
 */
public final class HeaderSearch {
  /** A table starts within this many rows. */
  private static final int SEARCHED = 100;

  private static final int MOST_LINES = 3;
  private static final double NO_HEADER = 1.2;
  private static final double TITLE_WITHOUT_HEADER = 2.8;
  private static final double SECOND_LINE = 4.5;
  private static final double OTHER_WIDTH = 2;

  /** The cost of a header that names none of the columns. */
  private static final double UNNAMED = 5;

  private static final double UNFILLED = 2;

  /**
   * The cost of a title that is as full as a row, and the most that a row of values costs for
   * looking like names.
   */
  private static final double FULL_TITLE = 8;

  private static final double SHORT_TITLE = 0.3;
  private static final double SETTING = 2.5;
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final List<SampleRow> rows;
  private final RowWidth width;

  /** Whether the rows differ so much in width that it tells nothing about any of them. */
  private final boolean ragged;

  private final Costs[] costs;

  /**
   * @param opening the cost of ending the titles just above this row
   * @param secondLine the cost of taking this row as a further row of the header
   */
  private record Costs(
      double title,
      double opening,
      double names,
      double secondLine,
      double values,
      boolean isFull) {
    static final Costs BLANK = new Costs(0, 0, NEVER, NEVER, 0, false);
  }

  public HeaderSearch(List<SampleRow> rows, RowWidth width) {
    this.rows = rows;
    this.width = width;
    List<SampleRow> later =
        rows.stream().skip(rows.size() / 2).filter(row -> !row.isBlank()).toList();
    this.ragged = 2 * later.stream().filter(width::fits).count() < later.size();
    this.costs = new Costs[Math.min(rows.size(), SEARCHED)];
    var below = new TableTypeCounts();
    SampleRow first = rows.stream().filter(row -> !row.isBlank()).findFirst().orElse(null);
    for (int index = rows.size() - 1; index >= 0; index--) {
      SampleRow row = rows.get(index);
      if (index < costs.length) {
        costs[index] = row.isBlank() ? Costs.BLANK : costs(index, below);
      }
      // A header that is repeated further down would make its own names look like values.
      if (!row.isBlank() && !row.equals(first)) {
        below.add(row);
      }
    }
  }

  public HeaderPosition best() {
    var choices = new ArrayList<HeaderPosition>();
    // Each cost is relative to that of taking every row for values.
    double titles = 0;
    double asValues = 0;
    boolean underNames = false;
    for (int index = 0; index < costs.length; index++) {
      if (!rows.get(index).isBlank()) {
        choices.addAll(startingAt(index, titles, asValues));
        Costs row = costs[index];
        // Under a row that could be the header, sparse or dirty rows are no reason to skip it.
        titles += underNames ? Math.max(0, row.title - row.values) : row.title;
        asValues += underNames ? 0 : row.values;
        underNames |= row.isFull;
      }
    }
    return choices.stream()
        .min(Comparator.comparingDouble(HeaderPosition::cost))
        .map(this::absolute)
        .orElse(new HeaderPosition(0, 1, 0));
  }

  /**
   * Headers of each height from a row on, given what the rows above cost as titles and as values.
   */
  private List<HeaderPosition> startingAt(int index, double titles, double asValues) {
    List<SampleRow> skipped =
        rows.subList(0, index).stream().filter(row -> !row.isBlank()).toList();
    List<SampleRow> plain = skipped.stream().filter(row -> !row.isComment()).toList();
    Costs row = costs[index];
    double above =
        (followsGap(index) ? titles / 2 : titles + (plain.isEmpty() ? 0 : row.opening)) - asValues;
    double unnamed =
        NO_HEADER
            + (plain.stream().anyMatch(title -> width.fits(title) || title.filled() > 1)
                ? TITLE_WITHOUT_HEADER
                : 0);
    var headers = new ArrayList<HeaderPosition>();
    headers.add(new HeaderPosition(index, 1, above + row.names - row.values));
    headers.add(new HeaderPosition(skipped.isEmpty() ? 0 : index, 0, above + unnamed));
    double joined = above - row.values;
    for (int lines = 2; lines <= MOST_LINES && index + lines <= costs.length; lines++) {
      Costs next = costs[index + lines - 1];
      joined += next.secondLine - next.values;
      headers.add(new HeaderPosition(index, lines, joined));
    }
    return headers;
  }

  /** A gap ends the titles, unless the table has one after every row. */
  private boolean followsGap(int index) {
    return isBlank(index - 1) && !(isBlank(index + 1) && isBlank(index + 3));
  }

  private boolean fits(SampleRow row) {
    return ragged || width.fits(row);
  }

  private boolean isBlank(int index) {
    return index >= 0 && index < rows.size() && rows.get(index).isBlank();
  }

  /**
   * The header with the cost of its titles and names alone, which can be compared with another
   * dialect's.
   */
  private HeaderPosition absolute(HeaderPosition header) {
    double cost = header.cost();
    for (int index = 0; index < header.body(); index++) {
      cost += costs[index].values;
    }
    return new HeaderPosition(header.above(), header.lines(), cost);
  }

  private Costs costs(int index, TableTypeCounts below) {
    SampleRow row = rows.get(index);
    double evidence = below.evidence(row);
    double otherWidth = fits(row) ? 0 : OTHER_WIDTH;
    double unlikeNames = Math.max(0, -evidence) + (row.isComment() ? 1 : 0);
    // The first name is often left out, above the names of the rows.
    double names = otherWidth + unlikeNames + UNNAMED * below.uncovered(row, 1);
    double values =
        otherWidth
            + Math.min(FULL_TITLE, Math.max(0, evidence))
            + UNFILLED * below.uncovered(row, 0);
    return new Costs(
        title(row, below),
        below.isEmpty() ? FULL_TITLE : UNNAMED / row.filled(),
        names,
        secondLine(index, below),
        values,
        row.filled() > 1
            && row.filled() >= below.valuesPerRow() - 1
            && !row.isComment()
            && !below.isSentence(row));
  }

  private double title(SampleRow row, TableTypeCounts below) {
    if (row.isComment() && !(fits(row) && row.filled() > 1)) {
      return SHORT_TITLE / 2;
    }
    double fullness = (row.filled() - 1) / Math.max(1, below.valuesPerRow() - 1);
    double cost = SHORT_TITLE + FULL_TITLE * Math.min(1, width.fields() == 1 ? 1 : fullness);
    cost = below.isSetting(row) || below.isSentence(row) ? Math.min(cost, SETTING) : cost;
    return fits(row) && !row.isComment() ? cost : cost / 2;
  }

  /** Units under names, or names under headings without which they would be missing or repeated. */
  private double secondLine(int index, TableTypeCounts below) {
    SampleRow lower = rows.get(index);
    SampleRow upper = index == 0 ? lower : rows.get(index - 1);
    if (index == 0
        || upper.filled() < 2
        || upper.isComment()
        || !width.fits(upper)
        || !width.fits(lower)
        || below.misfits(lower) == 0
        || below.possibleValues(upper, lower) > 0) {
      return NEVER;
    }
    if (upper.fillsGapsOf(lower) && lower.fillsGapsOf(upper)) {
      return SHORT_TITLE;
    } else if (2 * upper.filled() <= width.used() + 1 && upper.filled() < lower.filled()) {
      return lower.hasRepeats() ? SHORT_TITLE : NEVER;
    }
    return SECOND_LINE + Math.max(0, -below.evidence(upper));
  }
}
