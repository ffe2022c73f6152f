package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * A distributed hash join: finds, for each left row, the first right row with the same key. Keys
 * are compared by their labels, and both sides may be of any size. Each block sends a key only
 * once, so a frequent key costs no more than a rare one.
 *
 * @param firsts the {@link RowAddress} of the first matching right row, or {@link RowAddress#NONE}
 * @param counts the number of matching right rows
 * @param taken the first matching row's cells in the columns asked for, or nulls
 */
public record HashJoin(ColumnVersion firsts, ColumnVersion counts, List<ColumnVersion> taken) {
  /** Runs Spark jobs now. The two sides must have the same number of key columns. */
  public static HashJoin of(Side left, Side right, List<ColumnVersion> take) {
    Engine engine = left.rows.engine();
    return BroadcastTable.of(right, take)
        .map(table -> of(engine.derive(new BroadcastProbe(table), left.with(List.of()))))
        .orElseGet(() -> shuffled(left, right, take));
  }

  private static HashJoin shuffled(Side left, Side right, List<ColumnVersion> take) {
    Engine engine = left.rows.engine();
    int buckets = Math.max(left.rows.live().blocks(), right.rows.live().blocks());
    int width = left.columns.size();
    List<ColumnVersion> leftBuckets =
        engine.exchange(new KeyBuckets(buckets, width, 0), left.with(List.of()));
    List<ColumnVersion> rightBuckets =
        engine.exchange(new KeyBuckets(buckets, width, take.size()), right.with(take));
    List<ColumnVersion> matches =
        engine.exchange(
            new KeyProbe(left.rows.live().blocks(), width, take.size()),
            Stream.concat(leftBuckets.stream(), rightBuckets.stream()).toList());
    return copyToRows(left, matches);
  }

  /**
   * A self-join, which finds the first row of each group of equal rows. Its one {@link #taken}
   * column is for {@link KeyRanks}.
   */
  public static HashJoin within(RowSet rows, List<ColumnVersion> columns) {
    var side = new Side(rows, columns);
    return copyToRows(side, KeyGroups.of(rows.engine(), side.with(List.of())));
  }

  /** As {@link #within}, but equal numbers are one key. */
  public static HashJoin withinByValue(RowSet rows, List<ColumnVersion> columns) {
    return within(rows, CanonicalKeys.of(rows.engine(), columns));
  }

  /** After {@link #within}: true in the rows that equal an earlier one. */
  public ColumnVersion repeats(Engine engine) {
    return engine.derive(new Repeats(), List.of(firsts)).get(0);
  }

  /** True in the left rows that match at least so many right rows. */
  public ColumnVersion atLeast(Engine engine, long rows) {
    return Masks.atLeast(engine, counts, rows);
  }

  /**
   * One block of a join's columns.
   *
   * @param matches the right addresses, the counts and the cells to take
   * @param matchOfRow for each left row, one of the matches or {@link Vector#NO_ROW}
   */
  static List<Vector> outputs(List<Vector> matches, int[] matchOfRow) {
    var vectors = new ArrayList<Vector>();
    vectors.add(take(matches.get(0), matchOfRow, RowAddress.NONE));
    vectors.add(take(matches.get(1), matchOfRow, 0));
    vectors.addAll(ShuffleBlocks.take(ShuffleBlocks.from(2, matches), matchOfRow));
    return vectors;
  }

  static Vector take(Vector numbers, int[] matchOfRow, long unmatched) {
    long[] longs = NumberVector.longsOf(numbers);
    var taken = new long[matchOfRow.length];
    for (int row = 0; row < taken.length; row++) {
      taken[row] = matchOfRow[row] == Vector.NO_ROW ? unmatched : longs[matchOfRow[row]];
    }
    return new NumberVector(taken);
  }

  /** Spreads matches, which are laid out as {@link KeyProbe} sends them, over their keys' rows. */
  static HashJoin copyToRows(Side left, List<ColumnVersion> matches) {
    var copyToRows = new CopyToRows(left.columns.size(), matches.size() - 1);
    return of(left.rows.engine().derive(copyToRows, left.with(matches)));
  }

  private static HashJoin of(List<ColumnVersion> outputs) {
    return new HashJoin(outputs.get(0), outputs.get(1), outputs.subList(2, outputs.size()));
  }

  /** The rows that take part, and the columns that make their keys. */
  public record Side(RowSet rows, List<ColumnVersion> columns) {
    /** Leaves out the rows with a blank or an error in any key, which then match nothing. */
    public static Side keyed(RowSet rows, List<ColumnVersion> columns) {
      return new Side(BlankRule.DATA.inEvery(rows, columns), columns);
    }

    /** As {@link #keyed}, but white space is blank too, and equal numbers are one key. */
    public Side byValue(Side opposite) {
      return new Side(
          BlankRule.VISIBLE_DATA.inEvery(rows, columns), CanonicalKeys.against(this, opposite));
    }

    List<ColumnVersion> with(List<ColumnVersion> more) {
      return Stream.of(List.of(rows.live()), columns, more).flatMap(List::stream).toList();
    }
  }

  /** Copies each key's match from the key's first row in a block to its other rows there. */
  private record CopyToRows(int width, int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int[] groups =
          Grouping.of(block.inputs().subList(1, 1 + width), BitVector.copyTrueRows(block.input(0)))
              .groups();
      long[] leftAddresses = NumberVector.longsOf(block.input(1 + width));
      var matchOfGroup = new int[groups.length];
      Arrays.fill(matchOfGroup, Vector.NO_ROW);
      for (int match = 0; match < leftAddresses.length; match++) {
        matchOfGroup[groups[RowAddress.row(leftAddresses[match])]] = match;
      }
      var matchOfRow = new int[groups.length];
      Arrays.setAll(
          matchOfRow,
          row -> groups[row] == Vector.NO_ROW ? Vector.NO_ROW : matchOfGroup[groups[row]]);
      return HashJoin.outputs(ShuffleBlocks.from(2 + width, block.inputs()), matchOfRow);
    }
  }

  private record Repeats() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      long[] firsts = NumberVector.longsOf(block.input(0));
      var repeats = new BitSet(firsts.length);
      for (int row = 0; row < firsts.length; row++) {
        repeats.set(
            row,
            firsts[row] != RowAddress.NONE && firsts[row] != RowAddress.of(block.index(), row));
      }
      return List.of(new BitVector(repeats, firsts.length));
    }
  }
}
