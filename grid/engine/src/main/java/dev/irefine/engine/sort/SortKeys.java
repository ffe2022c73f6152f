package dev.irefine.engine.sort;

import com.google.common.primitives.Ints;
import dev.irefine.engine.rows.RowAddress;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.DistinctRows;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The keys of some rows, a column for each criterion. */
final class SortKeys {
  private final String[][] criteria;

  SortKeys(List<Vector> columns) {
    criteria = columns.stream().map(DictionaryEntries::labels).toArray(String[][]::new);
  }

  List<String> of(int row) {
    var keys = new String[criteria.length];
    Arrays.setAll(keys, criterion -> criteria[criterion][row]);
    return List.of(keys);
  }

  /**
   * The rows in order. Those that tie stay as they are. Where the keys are dictionaries, only the
   * distinct ones are sorted, and the rows then by counting.
   */
  static int[] order(List<Vector> columns) {
    DistinctRows distinct = DistinctRows.of(columns).orElse(null);
    if (distinct == null) {
      return RadixSort.order(new SortKeys(columns).criteria);
    }
    int[] ranks = new SortKeys(distinct.vectors()).ranks();
    char[] codes = distinct.codes();
    var rankOfRow = new int[codes.length];
    for (int row = 0; row < codes.length; row++) {
      rankOfRow[row] = ranks[codes[row]];
    }
    int[] rows = IntStream.range(0, codes.length).toArray();
    return Ints.concat(ShuffleBlocks.group(rows, rankOfRow, ranks.length));
  }

  /**
   * Finds the range of each row of a block. Where the keys are dictionaries, a key is sought only
   * once, unless a bound cuts through its rows.
   */
  static IntUnaryOperator ranges(List<Vector> columns, int block, List<Bound> bounds) {
    DistinctRows distinct = DistinctRows.of(columns).orElse(null);
    if (distinct == null) {
      var keys = new SortKeys(columns);
      return row -> keys.range(row, RowAddress.of(block, row), bounds);
    }
    var keys = new SortKeys(distinct.vectors());
    char[] codes = distinct.codes();
    int[] first = keys.ranges(RowAddress.of(block, 0), bounds);
    int[] last = keys.ranges(RowAddress.of(block, codes.length - 1), bounds);
    return row ->
        first[codes[row]] == last[codes[row]]
            ? first[codes[row]]
            : keys.range(codes[row], RowAddress.of(block, row), bounds);
  }

  /** Each row's place in the order, which rows with equal keys share. */
  private int[] ranks() {
    int[] order = RadixSort.order(criteria);
    var ranks = new int[order.length];
    for (int i = 1; i < order.length; i++) {
      ranks[order[i]] = of(order[i]).equals(of(order[i - 1])) ? ranks[order[i - 1]] : i;
    }
    return ranks;
  }

  /** The range of each row, were it at some address. */
  private int[] ranges(long address, List<Bound> bounds) {
    return IntStream.range(0, criteria[0].length).map(row -> range(row, address, bounds)).toArray();
  }

  /** How many of some sorted bounds are at or before a row, by binary search. */
  private int range(int row, long address, List<Bound> bounds) {
    int low = 0;
    for (int high = bounds.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (bounds.get(middle).compareTo(criterion -> criteria[criterion][row], address) <= 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The first row of a range. */
  record Bound(List<String> keys, long address) implements Comparable<Bound>, Serializable {
    @Override
    public int compareTo(Bound other) {
      return compareTo(other.keys::get, other.address);
    }

    private int compareTo(IntFunction<String> otherKeys, long otherAddress) {
      int order = 0;
      for (int i = 0; order == 0 && i < keys.size(); i++) {
        order = keys.get(i).compareTo(otherKeys.apply(i));
      }
      return order != 0 ? order : Long.compare(address, otherAddress);
    }
  }
}
