package dev.irefine.engine.sort;

import dev.irefine.model.error.Interruption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;

/**
 * A stable most-significant-digit radix sort of rows by several keys. The keys come from {@link
 * Ordering}: they are ASCII, and none is a prefix of another.
 *
 * <p>A digit is as many characters as fit in a long above the row number. So each pass sorts plain
 * longs and reads each key once, where a comparison sort would fetch two keys per comparison.
 */
final class RadixSort {
  private static final int CHARACTER_BITS = 7;

  private final String[][] criteria;
  private final int[] rows;
  private final long[] packed;
  private final int rowBits;
  private final int characters;
  private final Deque<Tie> ties = new ArrayDeque<>();

  private RadixSort(String[][] criteria) {
    this.criteria = criteria;
    rows = IntStream.range(0, criteria[0].length).toArray();
    packed = new long[rows.length];
    rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(rows.length);
    characters = (Long.SIZE - 1 - rowBits) / CHARACTER_BITS;
  }

  /** The rows in order, given each criterion's key for each row. */
  static int[] order(String[][] criteria) {
    var sort = new RadixSort(criteria);
    sort.ties.push(new Tie(0, sort.rows.length, 0, 0));
    while (!sort.ties.isEmpty()) {
      Interruption.check();
      sort.refine(sort.ties.pop());
    }
    return sort.rows;
  }

  /** Sorts tied rows by their next digit. The row numbers in the low bits keep the sort stable. */
  private void refine(Tie tie) {
    String[] keys = criteria[tie.criterion];
    for (int i = tie.from; i < tie.to; i++) {
      packed[i] = digit(keys[rows[i]], tie.depth) << rowBits | rows[i];
    }
    Arrays.sort(packed, tie.from, tie.to);
    int start = tie.from;
    for (int i = tie.from; i < tie.to; i++) {
      rows[i] = (int) (packed[i] & ((1L << rowBits) - 1));
      if (i + 1 == tie.to || packed[i + 1] >>> rowBits != packed[i] >>> rowBits) {
        queueTie(tie, start, i + 1);
        start = i + 1;
      }
    }
  }

  /**
   * Queues a run of equal digits for another pass. No key is a prefix of another, so if one key of
   * the run ends at this digit, all do.
   */
  private void queueTie(Tie tie, int from, int to) {
    if (to - from < 2) {
      return;
    }
    int depth = tie.depth + characters;
    String[] keys = criteria[tie.criterion];
    if (keys[rows[from]].length() > depth && !areEqual(keys, from, to)) {
      ties.push(new Tie(from, to, tie.criterion, depth));
    } else if (tie.criterion + 1 < criteria.length) {
      ties.push(new Tie(from, to, tie.criterion + 1, 0));
    }
  }

  /**
   * Whether all keys of a run are equal, which saves a pass for each digit of a long repeated key,
   * such as a record's. Hashes are compared first because strings cache them. Otherwise every pass
   * could read the whole keys again.
   */
  private boolean areEqual(String[] keys, int from, int to) {
    String first = keys[rows[from]];
    for (int i = from + 1; i < to; i++) {
      if (keys[rows[i]].hashCode() != first.hashCode()) {
        return false;
      }
    }
    return Arrays.stream(rows, from + 1, to).allMatch(row -> keys[row].equals(first));
  }

  private long digit(String key, int depth) {
    long digit = 0;
    for (int at = depth; at < depth + characters; at++) {
      digit = digit << CHARACTER_BITS | (at < key.length() ? key.charAt(at) : 0);
    }
    return digit;
  }

  /**
   * A range of rows that are equal in the earlier criteria, and in the first {@code depth}
   * characters of this one.
   */
  private record Tie(int from, int to, int criterion, int depth) {}
}
