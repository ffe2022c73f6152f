package dev.irefine.formats.header;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Where a table starts.
 *
 * @param above the rows above the table, empty ones included
 * @param lines the rows that its names take, which is 0 if it has none
 * @param cost how unlikely this position is, on the scale of {@link HeaderSearch}
 */
public record HeaderPosition(int above, int lines, double cost) {
  /** The dashes with which databases and Markdown underline a name. */
  private static final Pattern RULE = Pattern.compile(" *:?[-=]{3,}:? *");

  /** The index of the first row of values. */
  public int body() {
    return above + lines;
  }

  /**
   * One name for each column of a header of several rows. A heading that spans columns is written
   * above the first of them, so it is carried on to the right where the name below needs it.
   */
  public static List<String> join(List<List<String>> rows) {
    List<String> names = rows.get(rows.size() - 1);
    for (int row = rows.size() - 2; row >= 0; row--) {
      names = join(rows.get(row), names);
    }
    return names;
  }

  private static List<String> join(List<String> upper, List<String> lower) {
    var names = new ArrayList<String>();
    String heading = "";
    for (int i = 0; i < Math.max(upper.size(), lower.size()); i++) {
      String above = i < upper.size() ? upper.get(i).strip() : "";
      String below =
          i < lower.size() && !RULE.matcher(lower.get(i)).matches() ? lower.get(i).strip() : "";
      if (!above.isEmpty()) {
        heading = above;
      } else if (!below.isEmpty() && Collections.frequency(lower, lower.get(i)) > 1) {
        above = heading;
      }
      names.add(above.equals(below) ? above : (above + " " + below).strip());
    }
    return names;
  }
}
