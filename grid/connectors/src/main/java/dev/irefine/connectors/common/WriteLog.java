package dev.irefine.connectors.common;

import dev.irefine.model.error.Words;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * Records which ranges of a table's rows were written, unconfirmed or not sent.
 */
final class WriteLog {
  private static final int LISTED_STRETCHES = 8;

  private final List<Stretch> stretches = new ArrayList<>();

  /**
 * Adds the next range. Ranges must be added in row order.
 */
  void add(Stretch next) {
    int last = stretches.size() - 1;
    if (next.rows == 0) {
      return;
    } else if (last >= 0 && stretches.get(last).fate == next.fate) {
      Stretch open = stretches.get(last);
      stretches.set(last, new Stretch(open.fate, open.first, next.last, open.rows + next.rows));
    } else {
      stretches.add(next);
    }
  }

  /**
 * One line for each status. The line for written rows is there even if there are none.
 */
  String report() {
    var lines = new ArrayList<String>();
    for (Fate fate : Fate.values()) {
      List<Stretch> own = stretches.stream().filter(stretch -> stretch.fate == fate).toList();
      if (!own.isEmpty()) {
        long rows = own.stream().mapToLong(Stretch::rows).sum();
        lines.add("%s: %s (%s).".formatted(fate.heading, Words.count(rows, "row"), list(own)));
      } else if (fate == Fate.WRITTEN) {
        lines.add(fate.heading + ": no rows.");
      }
    }
    return String.join("\n", lines);
  }

  private static String list(List<Stretch> stretches) {
    var listed =
        new ArrayList<>(stretches.stream().limit(LISTED_STRETCHES).map(Stretch::numbers).toList());
    if (stretches.size() > listed.size()) {
      listed.add(Words.count(stretches.size() - listed.size(), "later range"));
    }
    return Words.list(listed);
  }

  enum Fate {
    WRITTEN("Written"),
    UNCONFIRMED("Sent but not confirmed"),
    UNSENT("Not written");

    private final String heading;

    Fate(String heading) {
      this.heading = heading;
    }
  }

  /**
 * Consecutive rows with one status.
 * @param first a row number in the table, as is {@code last}
 * @param rows how many of the rows in the range were to be exported
 */
  record Stretch(Fate fate, long first, long last, long rows) implements Serializable {
    static final Stretch NONE = new Stretch(Fate.UNSENT, 0, 0, 0);

    /**
 * This range, extended to the row with this number.
 */
    Stretch through(long number) {
      return new Stretch(fate, rows == 0 ? number : first, number, rows + 1);
    }

    Stretch as(Fate other) {
      return new Stretch(other, first, last, rows);
    }

    String numbers() {
      return Words.number(first) + (first == last ? "" : " to " + Words.number(last));
    }
  }
}
