package dev.irefine.formats.table;

import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.text.Whitespace;
import java.util.List;
import java.util.OptionalInt;

/** Finds the header row among the first rows of a table, below any title rows. */
public record HeaderRow(List<List<String>> rows) {
  /** The header is looked for among this many rows, from the first that is not blank. */
  public static final int SEARCHED = 20;

  /**
   * The index of the header row. With {@code --no-header}, that of the first row below any title.
   */
  public int index(OptionalInt givenRow) {
    int row = givenRow.orElse(LoadOptions.NO_HEADER);
    return row == LoadOptions.NO_HEADER ? likely() : row - 1;
  }

  /** How many of the fields hold more than white space. */
  public static long filled(List<String> row) {
    return row.stream().filter(field -> !Whitespace.trim(field).isEmpty()).count();
  }

  private int likely() {
    int first = 0;
    while (first < rows.size() && filled(rows.get(first)) == 0) {
      first++;
    }
    long fullestTitle = 0;
    for (int row = first + 1; row < Math.min(rows.size(), first + SEARCHED); row++) {
      fullestTitle = Math.max(fullestTitle, filled(rows.get(row - 1)));
      if (filled(rows.get(row)) > fullestTitle && endsTitle(first, row, fullestTitle)) {
        return row;
      }
    }
    return first;
  }

  /**
   * Whether a row with more fields than any above it is the header under a title. A blank row above
   * it is strong evidence. Without one the test is stricter, since a real header may be short or
   * have empty names.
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
    // Two words under one word could also be a single column whose values contain the separator.
    boolean unlikeValues =
        names.size() > 2
            || rows.get(first).get(0).startsWith("#")
            || (row + 1 < rows.size() && !rows.get(row + 1).stream().allMatch(HeaderRow::isWord));
    // A few headings may group the columns, in a row above their names.
    boolean grouped =
        2 * fullestTitle <= names.size()
            && names.size() > 2
            && row + 1 < rows.size()
            && rows.get(row + 1).stream().anyMatch(field -> !field.isBlank() && !isWord(field));
    return (oneCell || grouped) && fullHeader && unlikeValues && row + 1 < rows.size();
  }

  private static boolean isWord(String field) {
    return field.codePoints().anyMatch(Character::isLetter);
  }
}
