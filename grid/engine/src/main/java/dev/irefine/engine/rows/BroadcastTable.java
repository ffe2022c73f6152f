package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Offsets;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The right side of a {@link HashJoin}, when it is small: all its stored rows in one block, with a
 * hash table that one task builds. Any task may read it. Each version has that one block.
 *
 * @param stored where each of the side's own blocks starts in the one block
 * @param slots the {@link KeyTable} of the rows that take part
 * @param firsts for each row, the first with its key, or {@link Vector#NO_ROW} if it takes no part
 * @param matches for each row: its address, how many rows have its key if it is the first of them,
 *     and its cells to take
 */
record BroadcastTable(
    Offsets stored,
    List<ColumnVersion> keys,
    ColumnVersion slots,
    ColumnVersion firsts,
    List<ColumnVersion> matches)
    implements Serializable {
  /** Empty if the side is too large. Runs Spark jobs, unless the result is cached. */
  static Optional<BroadcastTable> of(HashJoin.Side side, List<ColumnVersion> take) {
    Engine engine = side.rows().engine();
    return SingleBlock.mayFit(side.rows())
        ? SingleBlock.of(engine, side.with(take), engine.settings().blockRows())
            .map(whole -> build(side, whole))
        : Optional.empty();
  }

  private static BroadcastTable build(HashJoin.Side side, List<ColumnVersion> whole) {
    Engine engine = side.rows().engine();
    Offsets stored = side.rows().stored().offsets();
    int keysEnd = 1 + side.columns().size();
    List<ColumnVersion> built = engine.derive(new Build(stored), whole.subList(0, keysEnd));
    var matches = new ArrayList<>(built.subList(2, 4));
    matches.addAll(whole.subList(keysEnd, whole.size()));
    var table =
        new BroadcastTable(stored, whole.subList(1, keysEnd), built.get(0), built.get(1), matches);
    RowLayouts.store(engine, table.versions());
    return table;
  }

  BroadcastTable {
    keys = List.copyOf(keys);
    matches = List.copyOf(matches);
  }

  List<ColumnVersion> versions() {
    return Stream.of(keys, List.of(slots, firsts), matches).flatMap(List::stream).toList();
  }

  /** How many rows have each row's key, if it is the first of them. Otherwise 0. */
  ColumnVersion totals() {
    return matches.get(1);
  }

  /** The row at an address, or {@link Vector#NO_ROW} for {@link RowAddress#NONE}. */
  int rowAt(long address) {
    return address == RowAddress.NONE ? Vector.NO_ROW : (int) RowAddress.position(address, stored);
  }

  static List<Vector> read(Block block, List<ColumnVersion> versions) {
    return versions.stream().map(version -> block.read(version, 0)).toList();
  }

  /** From a mask and keys, gives the slots, the firsts, the addresses and the totals. */
  private record Build(Offsets stored) implements BlockFunction {
    @Override
    public int outputs() {
      return 4;
    }

    @Override
    public List<Vector> compute(Block block) {
      var table = new KeyTable(ShuffleBlocks.from(1, block.inputs()));
      int[] firsts = table.add(BitVector.copyTrueRows(block.input(0)).stream());
      var totals = new long[firsts.length];
      for (int first : firsts) {
        if (first != Vector.NO_ROW) {
          totals[first]++;
        }
      }
      List<Vector> addresses =
          IntStream.range(0, stored.blocks())
              .mapToObj(index -> RowAddress.allIn(index, stored.count(index)))
              .toList();
      return List.of(
          table.slots(),
          RowLayouts.sources(Arrays.stream(firsts)),
          Concatenation.of(addresses),
          new NumberVector(totals));
    }
  }
}
