package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.Fields;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.text.Whitespace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** The first records of a file as one separator would cut them, and what they suggest. */
record Sample(char separator, List<List<String>> rows) {
  private static final int ROWS = 200;
  private static final int MAX_TITLE_ROWS = 20;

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
    int row = givenRow.orElse(LoadOptions.NO_HEADER);
    return row == LoadOptions.NO_HEADER ? likelyHeader() : row - 1;
  }

  private int likelyHeader() {
    int first = 0;
    while (first < rows.size() && filled(rows.get(first)) == 0) {
      first++;
    }
    long fullestTitle = 0;
    for (int row = first + 1; row < Math.min(rows.size(), first + MAX_TITLE_ROWS); row++) {
      fullestTitle = Math.max(fullestTitle, filled(rows.get(row - 1)));
      if (filled(rows.get(row)) > fullestTitle && endsTitle(first, row, fullestTitle)) {
        return row;
      }
    }
    return first;
  }

  /**
   * How many rows have as many fields as the header. None if the separator does not cut the header,
   * or cuts nothing under it.
   */
  private long agreement(int header) {
    int width = width(header);
    List<List<String>> body =
        rows.stream().skip(header + 1L).filter(row -> filled(row) > 0).toList();
    if (width < 2 || (!body.isEmpty() && body.stream().allMatch(row -> row.size() < 2))) {
      return 0;
    }
    return 1 + body.stream().filter(row -> row.size() == width).count();
  }

  int width(int row) {
    return row < rows.size() ? rows.get(row).size() : 0;
  }

  /**
   * Whether a row that is fuller than all above it is the header under a title. Names alone are
   * weaker evidence than names after a gap, since a header may be short or have empty names.
   */
  private boolean endsTitle(int first, int row, long fullestTitle) {
    List<String> names = rows.get(row);
    boolean allWords = names.stream().allMatch(name -> name.isEmpty() || isWord(name));
    boolean oneCell = fullestTitle == 1 && !rows.get(first).get(0).isEmpty();
    if (filled(rows.get(row - 1)) == 0) {
      return allWords || (oneCell && filled(names) > 2);
    }
    boolean fullHeader =
        allWords
            && filled(names) == names.size()
            && names.stream().noneMatch(name -> name.startsWith(" "));
    // Two words under one may as well be a one-column table whose values hold the separator.
    boolean unlikeValues =
        names.size() > 2
            || rows.get(first).get(0).startsWith("#")
            || (row + 1 < rows.size() && !rows.get(row + 1).stream().allMatch(Sample::isWord));
    return oneCell && fullHeader && unlikeValues && row + 1 < rows.size();
  }

  private static boolean isWord(String field) {
    return field.codePoints().anyMatch(Character::isLetter);
  }

  private static long filled(List<String> row) {
    return row.stream().filter(field -> !Whitespace.trim(field).isEmpty()).count();
  }
}
