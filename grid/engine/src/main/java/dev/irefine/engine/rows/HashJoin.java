package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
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
  /** Runs the shuffles now. The two sides must have the same number of key columns. */
  public static HashJoin of(Side left, Side right, List<ColumnVersion> take) {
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

  /** A self-join, which finds the first row of each group of equal rows. */
  public static HashJoin within(RowSet rows, List<ColumnVersion> columns) {
    var side = new Side(rows, columns);
    return copyToRows(side, KeyGroups.of(rows.engine(), side.with(List.of())));
  }

  /** After {@link #within}: true in the rows that equal an earlier one. */
  public ColumnVersion repeats(Engine engine) {
    return engine.derive(new Repeats(), List.of(firsts)).get(0);
  }

  private static HashJoin copyToRows(Side left, List<ColumnVersion> matches) {
    var copyToRows = new CopyToRows(left.columns.size(), matches.size() - 1);
    List<ColumnVersion> outputs = left.rows.engine().derive(copyToRows, left.with(matches));
    return new HashJoin(outputs.get(0), outputs.get(1), outputs.subList(2, outputs.size()));
  }

  /** The rows that take part, and the columns that make their keys. */
  public record Side(RowSet rows, List<ColumnVersion> columns) {
    private List<ColumnVersion> with(List<ColumnVersion> more) {
      return Stream.of(List.of(rows.live()), columns, more).flatMap(List::stream).toList();
    }
  }

  /** Copies each key's match from the key's first row in a block to its other rows there. */
  private record CopyToRows(int width, int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int[] firsts =
          new KeyTable(block.inputs().subList(1, 1 + width))
              .add(BitVector.copyTrueRows(block.input(0)).stream());
      List<Vector> matches = ShuffleBlocks.from(1 + width, block.inputs());
      int[] matchOfRow = matchOfEachRow(firsts, NumberVector.longsOf(matches.get(0)));
      var vectors = new ArrayList<Vector>();
      vectors.add(copyToRows(matches.get(1), matchOfRow, RowAddress.NONE));
      vectors.add(copyToRows(matches.get(2), matchOfRow, 0));
      vectors.addAll(
          ShuffleBlocks.take(ShuffleBlocks.from(KeyProbe.HEADER_VECTORS, matches), matchOfRow));
      return vectors;
    }

    private static int[] matchOfEachRow(int[] firsts, long[] leftAddresses) {
      var matchOfFirst = new int[firsts.length];
      Arrays.fill(matchOfFirst, Vector.NO_ROW);
      for (int match = 0; match < leftAddresses.length; match++) {
        matchOfFirst[RowAddress.row(leftAddresses[match])] = match;
      }
      return Arrays.stream(firsts)
          .map(first -> first == Vector.NO_ROW ? first : matchOfFirst[first])
          .toArray();
    }

    private static Vector copyToRows(Vector numbers, int[] matchOfRow, long unmatched) {
      long[] longs = NumberVector.longsOf(numbers);
      return new NumberVector(
          Arrays.stream(matchOfRow)
              .mapToLong(match -> match == Vector.NO_ROW ? unmatched : longs[match])
              .toArray());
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
