package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Pairs the nth copy of a left row with the nth right row that has its key. Where the right side is
 * small, one task lists its rows by key, and each copy finds its row by counting on from the key's
 * first. Otherwise the right rows are numbered within their keys, for a second hash join.
 */
public final class NthMatches {
  private NthMatches() {}

  /**
   * The address and the cells of each copy's right row.
   *
   * @param firsts the address of the first right row with each copy's key, as {@link HashJoin}
   *     finds it
   * @param numbers which copy each is, from 0
   */
  public static List<ColumnVersion> of(
      RowSet copies,
      ColumnVersion firsts,
      ColumnVersion numbers,
      HashJoin.Side right,
      List<ColumnVersion> take) {
    Engine engine = copies.engine();
    Optional<BroadcastTable> small = BroadcastTable.of(right, take);
    if (small.isPresent()) {
      BroadcastTable table = small.get();
      List<ColumnVersion> listed =
          engine.derive(new ListByKey(), List.of(table.firsts(), table.totals()));
      RowLayouts.store(engine, listed);
      return engine.derive(
          new CountOn(table, listed.get(0), listed.get(1)), List.of(firsts, numbers));
    }
    KeyRanks ranks = KeyRanks.of(right.rows(), right.columns());
    HashJoin pairs =
        HashJoin.of(
            new HashJoin.Side(copies, List.of(firsts, numbers)),
            new HashJoin.Side(right.rows(), List.of(ranks.firsts(), ranks.ranks())),
            take);
    return Stream.concat(Stream.of(pairs.firsts()), pairs.taken().stream()).toList();
  }

  /**
   * From a {@link BroadcastTable}'s firsts and totals, lists the rows key by key. The second output
   * has, at each key's first row, where that key starts in the list.
   */
  private record ListByKey() implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      long[] firsts = NumberVector.longsOf(block.input(0));
      long[] ends = NumberVector.longsOf(block.input(1)).clone();
      for (int row = 1; row < ends.length; row++) {
        ends[row] += ends[row - 1];
      }
      var list = new long[firsts.length];
      // Filling each key from its end leaves that end at the key's start.
      for (int row = firsts.length - 1; row >= 0; row--) {
        if (firsts[row] != Vector.NO_ROW) {
          list[(int) --ends[(int) firsts[row]]] = row;
        }
      }
      return List.of(new NumberVector(list), new NumberVector(ends));
    }
  }

  /**
   * The inputs are the first addresses and the numbers of the copies.
   *
   * @param list what {@link ListByKey} gives, as is {@code starts}
   */
  private record CountOn(BroadcastTable right, ColumnVersion list, ColumnVersion starts)
      implements BlockFunction {
    @Override
    public int outputs() {
      return right.matches().size() - 1;
    }

    @Override
    public List<ColumnVersion> otherInputs() {
      return Stream.concat(right.versions().stream(), Stream.of(list, starts)).toList();
    }

    @Override
    public List<Vector> compute(Block block) {
      long[] addresses = NumberVector.longsOf(block.input(0));
      var rows = new int[addresses.length];
      for (int copy = 0; copy < rows.length; copy++) {
        rows[copy] = right.rowAt(addresses[copy]);
      }
      lookUp(rows, block.read(starts, 0), new long[rows.length]);
      lookUp(rows, block.read(list, 0), NumberVector.longsOf(block.input(1)));
      List<Vector> matches = BroadcastTable.read(block, right.matches());
      var outputs = new ArrayList<>(List.of(HashJoin.take(matches.get(0), rows, RowAddress.NONE)));
      outputs.addAll(ShuffleBlocks.take(ShuffleBlocks.from(2, matches), rows));
      return outputs;
    }

    /** A loop for each table lets the processor wait for many reads of it at once. */
    private static void lookUp(int[] rows, Vector table, long[] further) {
      long[] longs = NumberVector.longsOf(table);
      for (int copy = 0; copy < rows.length; copy++) {
        if (rows[copy] != Vector.NO_ROW) {
          rows[copy] = (int) longs[rows[copy] + (int) further[copy]];
        }
      }
    }
  }
}
