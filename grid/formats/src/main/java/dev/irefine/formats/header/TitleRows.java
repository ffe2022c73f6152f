package dev.irefine.formats.header;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Applies {@link HeaderSearch} to sheets and fixed-width text, whose header is always one row. */
public final class TitleRows {
  /** The header is looked for among this many rows, from the first that is not blank. */
  public static final int SEARCHED = 20;

  private TitleRows() {}

  /**
   * How many rows stand above the column names, or above the values if there are no names. Of a
   * header of several rows, the fullest row is taken for the names.
   *
   * @param cells the first rows, which may lack their trailing empty cells
   */
  public static int count(List<List<String>> cells) {
    int width = cells.stream().mapToInt(List::size).max().orElse(0);
    List<SampleRow> rows = cells.stream().map(row -> padded(row, width)).toList();
    HeaderPosition header = new HeaderSearch(rows, RowWidth.of(rows)).best();
    int names = header.above();
    for (int row = names + 1; row < header.body(); row++) {
      names = rows.get(row).filled() > rows.get(names).filled() ? row : names;
    }
    return names;
  }

  private static SampleRow padded(List<String> cells, int width) {
    var fields = new ArrayList<>(cells);
    fields.addAll(Collections.nCopies(width - cells.size(), ""));
    return SampleRow.of(fields);
  }
}
