package dev.irefine.analysis.convert;

import java.io.Serializable;

/**
 * A count of rows, with one of their texts. The example is the shortest and then the least, so it
 * does not depend on the order of the rows.
 */
record Tally(long rows, String example) implements Serializable {
  static final Tally NONE = new Tally(0, "");

  /** Orders texts by length, and then by their characters. */
  static int compare(String left, String right) {
    int longer = Integer.compare(left.length(), right.length());
    return longer != 0 ? longer : left.compareTo(right);
  }

  boolean any() {
    return rows > 0;
  }

  Tally plus(Tally other) {
    boolean keeps = !other.any() || (any() && compare(example, other.example) <= 0);
    return new Tally(rows + other.rows, keeps ? example : other.example);
  }

  String quoted() {
    return '"' + example + '"';
  }
}
