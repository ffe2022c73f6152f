package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.Fields;
import dev.irefine.grid.format.HeaderRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** The first records of a file as one separator would cut them, and what they suggest. */
record Sample(char separator, List<List<String>> rows) {
  private static final int ROWS = 200;

  static Sample of(String text, char separator) {
    var reader = new CommonsReader(text, UTF_8, Dialect.of(text, separator));
    var rows = new ArrayList<List<String>>();
    var record = new Fields();
    while (rows.size() < ROWS && reader.next(record)) {
      rows.add(record.toStrings());
    }
    return new Sample(separator, rows);
  }

  /**
   * The cut that most rows agree on. On a tie a tab wins, being rare in text, then the most
   * columns, then the separator that the format presumes.
   */
  static Sample best(String text, char presumed, OptionalInt givenRow) {
    Comparator<Sample> fitness =
        Comparator.<Sample>comparingLong(cut -> cut.agreement(cut.header(givenRow)))
            .thenComparing(cut -> cut.separator == '\t')
            .thenComparingInt(cut -> cut.width(cut.header(givenRow)))
            .thenComparing(cut -> cut.separator == presumed);
    return Separators.USUAL
        .chars()
        .mapToObj(separator -> of(text, (char) separator))
        .filter(cut -> cut.agreement(cut.header(givenRow)) > 0)
        .max(fitness)
        .orElseGet(() -> of(text, presumed));
  }

  /** The index of the row that names the columns, or would if there were one. */
  int header(OptionalInt givenRow) {
    return new HeaderRow(rows).index(givenRow);
  }

  /**
   * How many rows have as many fields as the header. None if the separator does not cut the header,
   * or cuts nothing under it.
   */
  private long agreement(int header) {
    int width = width(header);
    List<List<String>> body =
        rows.stream().skip(header + 1L).filter(row -> HeaderRow.filled(row) > 0).toList();
    if (width < 2 || (!body.isEmpty() && body.stream().allMatch(row -> row.size() < 2))) {
      return 0;
    }
    return 1 + body.stream().filter(row -> row.size() == width).count();
  }

  boolean isEven() {
    int header = header(OptionalInt.empty());
    return 2 * agreement(header)
        > rows.stream().skip(header).filter(row -> HeaderRow.filled(row) > 0).count();
  }

  int width(int row) {
    return row < rows.size() ? rows.get(row).size() : 0;
  }
}
