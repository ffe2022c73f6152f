package dev.irefine.engine.sort;

import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The keys of some rows, a column for each criterion. */
final class SortKeys {
  private final String[][] criteria;

  SortKeys(List<Vector> columns) {
    criteria = columns.stream().map(DictionaryEntries::labels).toArray(String[][]::new);
  }

  List<String> of(int row) {
    return Arrays.stream(criteria).map(keys -> keys[row]).toList();
  }

  /** The rows in order. Those that tie stay as they are. */
  int[] order() {
    return RadixSort.order(criteria);
  }

  /** How many of some sorted bounds are at or before a row, by binary search. */
  int range(int row, long address, List<Bound> bounds) {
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
