package dev.irefine.connectors.common;

import dev.irefine.model.error.Words;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Records which ranges of a table's rows were written, unconfirmed or not sent. */
final class WriteLog {
  private static final int LISTED_RANGES = 8;

  private final List<RowRange> ranges = new ArrayList<>();

  /** Adds the next range. Ranges must be added in row order. */
  void add(RowRange next) {
    int last = ranges.size() - 1;
    if (next.rows == 0) {
      return;
    } else if (last >= 0 && ranges.get(last).status == next.status) {
      RowRange open = ranges.get(last);
      ranges.set(last, new RowRange(open.status, open.first, next.last, open.rows + next.rows));
    } else {
      ranges.add(next);
    }
  }

  /** One line for each status. The line for written rows is there even if there are none. */
  String report() {
    var lines = new ArrayList<String>();
    for (Status status : Status.values()) {
      List<RowRange> own = ranges.stream().filter(range -> range.status == status).toList();
      if (!own.isEmpty()) {
        long rows = own.stream().mapToLong(RowRange::rows).sum();
        lines.add("%s: %s (%s).".formatted(status.heading, Words.count(rows, "row"), list(own)));
      } else if (status == Status.WRITTEN) {
        lines.add(status.heading + ": no rows.");
      }
    }
    return String.join("\n", lines);
  }

  private static String list(List<RowRange> ranges) {
    var listed =
        new ArrayList<>(ranges.stream().limit(LISTED_RANGES).map(RowRange::numbers).toList());
    if (ranges.size() > listed.size()) {
      listed.add(Words.count(ranges.size() - listed.size(), "later range"));
    }
    return Words.list(listed);
  }

  enum Status {
    WRITTEN("Written"),
    UNCONFIRMED("Sent but not confirmed"),
    UNSENT("Not written");

    private final String heading;

    Status(String heading) {
      this.heading = heading;
    }
  }

  /**
   * Consecutive rows with one status.
   *
   * @param first a row number in the table, as is {@code last}
   * @param rows how many of the rows in the range were to be exported
   */
  record RowRange(Status status, long first, long last, long rows) implements Serializable {
    static final RowRange NONE = new RowRange(Status.UNSENT, 0, 0, 0);

    /** This range, extended to the row with this number. */
    RowRange through(long number) {
      return new RowRange(status, rows == 0 ? number : first, number, rows + 1);
    }

    RowRange as(Status other) {
      return new RowRange(other, first, last, rows);
    }

    String numbers() {
      return Words.number(first) + (first == last ? "" : " to " + Words.number(last));
    }
  }
}
