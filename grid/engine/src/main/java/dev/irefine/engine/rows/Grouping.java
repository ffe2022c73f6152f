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

  /**
   * Numbers the groups.
   *
   * @param codes for each row, a number below {@code codeCount} that only equal keys share. It is
   *     overwritten
   */
  private Grouping(int[] codes, int codeCount, BitSet rows) {
    var groupPlusOne = new int[codeCount];
    var firsts = new int[Math.min(codeCount, codes.length)];
    int count = 0;
    boolean everyRow = rows.cardinality() == codes.length;
    for (int row = 0; row < codes.length; row++) {
      if (!everyRow && !rows.get(row)) {
        codes[row] = Vector.NO_ROW;
        continue;
      } else if (groupPlusOne[codes[row]] == 0) {
        firsts[count] = row;
        groupPlusOne[codes[row]] = ++count;
      }
      codes[row] = groupPlusOne[codes[row]] - 1;
    }
    groups = codes;
    firstRows = Arrays.copyOf(firsts, count);
  }

  /** Groups every row. */
  public static Grouping of(List<Vector> keys) {
    return of(keys, allOf(keys.get(0).size()));
  }

  /** Makes each row a group of its own. */
  public static Grouping ofSingleRows(int rows) {
    return new Grouping(IntStream.range(0, rows).toArray(), rows, allOf(rows));
  }

  /** Groups some rows. Where the keys are dictionaries, only their entries are hashed. */
  public static Grouping of(List<Vector> keys, BitSet rows) {
    DistinctRows distinct = DistinctRows.of(keys).orElse(null);
    if (distinct == null) {
      return new Grouping(new KeyTable(keys).add(rows.stream()), keys.get(0).size(), rows);
    }
    int entries = distinct.vectors().get(0).size();
    int[] firstEqual = new KeyTable(distinct.vectors()).add(IntStream.range(0, entries));
    char[] entryOfRow = distinct.codes();
    var codes = new int[entryOfRow.length];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = firstEqual[entryOfRow[row]];
    }
    return new Grouping(codes, entries, rows);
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
