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
 * For each of our rows, the first of their rows with the same labels: a distributed hash join, so
 * both sides may be of any size. Each block sends a key only once, so a frequent key costs no more
 * than a rare one.
 *
 * @param firsts the {@link RowAddress} of that row, or {@link RowAddress#NONE}
 * @param counts how many of their rows match
 * @param taken the cells of that row in the columns asked for, or nulls
 */
public record HashJoin(ColumnVersion firsts, ColumnVersion counts, List<ColumnVersion> taken) {
  /** Runs its shuffles at once. The two sides have equally many columns. */
  public static HashJoin of(Side ours, Side theirs, List<ColumnVersion> take) {
    Engine engine = ours.rows.engine();
    int buckets = Math.max(ours.rows.live().blocks(), theirs.rows.live().blocks());
    int width = ours.columns.size();
    List<ColumnVersion> asked =
        engine.exchange(new KeyBuckets(buckets, width, 0), ours.with(List.of()));
    List<ColumnVersion> held =
        engine.exchange(new KeyBuckets(buckets, width, take.size()), theirs.with(take));
    List<ColumnVersion> answers =
        engine.exchange(
            new KeyProbe(ours.rows.live().blocks(), width, take.size()),
            Stream.concat(asked.stream(), held.stream()).toList());
    return spread(ours, answers);
  }

  /** Matches some rows with themselves, which finds the first of each group of equal rows. */
  public static HashJoin within(RowSet rows, List<ColumnVersion> columns) {
    var side = new Side(rows, columns);
    return spread(side, KeyGroups.of(rows.engine(), side.with(List.of())));
  }

  /** After {@link #within}: true in the rows that equal an earlier one. */
  public ColumnVersion repeats(Engine engine) {
    return engine.derive(new Repeats(), List.of(firsts)).get(0);
  }

  private static HashJoin spread(Side ours, List<ColumnVersion> answers) {
    var spread = new Spread(ours.columns.size(), answers.size() - 1);
    List<ColumnVersion> outputs = ours.rows.engine().derive(spread, ours.with(answers));
    return new HashJoin(outputs.get(0), outputs.get(1), outputs.subList(2, outputs.size()));
  }

  /** The rows that take part, and the columns that make their keys. */
  public record Side(RowSet rows, List<ColumnVersion> columns) {
    private List<ColumnVersion> with(List<ColumnVersion> more) {
      return Stream.of(List.of(rows.live()), columns, more).flatMap(List::stream).toList();
    }
  }

  /** Gives the answer for each key's first row in a block to every row there that has the key. */
  private record Spread(int width, int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int[] firsts =
          new KeyTable(block.inputs().subList(1, 1 + width))
              .add(BitVector.copyTrueRows(block.input(0)).stream());
      List<Vector> answers = ShuffleBlocks.from(1 + width, block.inputs());
      int[] answerOfRow = answerOfEachRow(firsts, NumberVector.longsOf(answers.get(0)));
      var vectors = new ArrayList<Vector>();
      vectors.add(spread(answers.get(1), answerOfRow, RowAddress.NONE));
      vectors.add(spread(answers.get(2), answerOfRow, 0));
      vectors.addAll(
          ShuffleBlocks.take(ShuffleBlocks.from(KeyProbe.OWN_VECTORS, answers), answerOfRow));
      return vectors;
    }

    private static int[] answerOfEachRow(int[] firsts, long[] askers) {
      var answerOfFirst = new int[firsts.length];
      Arrays.fill(answerOfFirst, Vector.NO_ROW);
      for (int answer = 0; answer < askers.length; answer++) {
        answerOfFirst[RowAddress.row(askers[answer])] = answer;
      }
      return Arrays.stream(firsts)
          .map(first -> first == Vector.NO_ROW ? first : answerOfFirst[first])
          .toArray();
    }

    private static Vector spread(Vector numbers, int[] answerOfRow, long unanswered) {
      long[] longs = NumberVector.longsOf(numbers);
      return new NumberVector(
          Arrays.stream(answerOfRow)
              .mapToLong(answer -> answer == Vector.NO_ROW ? unanswered : longs[answer])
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
