package dev.irefine.engine.rows;

import dev.irefine.model.vector.DistinctRows;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some rows of one block, divided into groups whose keys have equal labels. Groups are numbered
 * from 0, in the order of their first rows.
 */
public final class Grouping {
  private final int[] groups;
  private final int[] firstRows;

  private Grouping(int[] groups, int[] firstRows) {
    this.groups = groups;
    this.firstRows = firstRows;
  }

  /** Groups every row. */
  public static Grouping of(List<Vector> keys) {
    return of(keys, allOf(keys.get(0).size()));
  }

  /** Makes each row a group of its own. */
  public static Grouping ofSingleRows(int rows) {
    int[] each = IntStream.range(0, rows).toArray();
    return new Grouping(each, each);
  }

  /** Groups some rows. Where the keys are dictionaries, only their entries are hashed. */
  public static Grouping of(List<Vector> keys, BitSet rows) {
    DistinctRows distinct = DistinctRows.of(keys).orElse(null);
    if (distinct == null) {
      return ofFirstEqual(new KeyTable(keys).add(rows.stream()));
    }
    int entries = distinct.vectors().get(0).size();
    int[] firstEqual = new KeyTable(distinct.vectors()).add(IntStream.range(0, entries));
    return ofCodes(distinct.codes(), firstEqual, rows);
  }

  /**
   * @param groups at first, for each row the first with its key, as {@link KeyTable#add} gives it
   */
  private static Grouping ofFirstEqual(int[] groups) {
    var firsts = new int[groups.length];
    int count = 0;
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] == row) {
        firsts[count] = row;
        groups[row] = count++;
      } else if (groups[row] != Vector.NO_ROW) {
        groups[row] = groups[groups[row]];
      }
    }
    return new Grouping(groups, Arrays.copyOf(firsts, count));
  }

  /**
   * @param firstEqual for each code, the first that has the same key
   */
  private static Grouping ofCodes(char[] codes, int[] firstEqual, BitSet rows) {
    var groups = new int[codes.length];
    var groupPlusOne = new int[firstEqual.length];
    var firsts = new int[firstEqual.length];
    int count = 0;
    boolean everyRow = rows.cardinality() == codes.length;
    for (int row = 0; row < codes.length; row++) {
      int key = firstEqual[codes[row]];
      if (!everyRow && !rows.get(row)) {
        groups[row] = Vector.NO_ROW;
        continue;
      } else if (groupPlusOne[key] == 0) {
        firsts[count] = row;
        groupPlusOne[key] = ++count;
      }
      groups[row] = groupPlusOne[key] - 1;
    }
    return new Grouping(groups, Arrays.copyOf(firsts, count));
  }

  /** How many groups there are. */
  public int count() {
    return firstRows.length;
  }

  /** The group of each row of the block, or {@link Vector#NO_ROW} if it is in none. */
  public int[] groups() {
    return groups;
  }

  /** The first row of each group. */
  public int[] firstRows() {
    return firstRows;
  }

  /** How many rows each group has. */
  public long[] sizes() {
    var sizes = new long[count()];
    for (int group : groups) {
      if (group != Vector.NO_ROW) {
        sizes[group]++;
      }
    }
    return sizes;
  }

  /** How many of some rows each group has. */
  public int[] sizesAmong(BitSet some) {
    var sizes = new int[count()];
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] != Vector.NO_ROW && some.get(row)) {
        sizes[groups[row]]++;
      }
    }
    return sizes;
  }

  /** For each group, those of some rows that are in it, in order. */
  public int[][] rowsAmong(BitSet some) {
    return split(IntStream.range(0, groups.length).toArray(), some);
  }

  /**
   * For each group, the values of those of some rows that are in it, in order. It reads the values
   * from end to end, which is much faster than looking them up group by group.
   */
  public int[][] split(int[] valueOfRow, BitSet some) {
    int[] sizes = sizesAmong(some);
    int[][] values = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    for (int row = groups.length - 1; row >= 0; row--) {
      if (groups[row] != Vector.NO_ROW && some.get(row)) {
        values[groups[row]][--sizes[groups[row]]] = valueOfRow[row];
      }
    }
    return values;
  }

  private static BitSet allOf(int size) {
    var rows = new BitSet(size);
    rows.set(0, size);
    return rows;
  }
}
