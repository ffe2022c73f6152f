package dev.irefine.analysis.duplicates;

import dev.irefine.engine.index.BlockCache;
import dev.irefine.engine.rows.RowAddress;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Writes into each row the number of the first row of its group, counted from 1. */
final class GroupIds {
  private static final long NO_GROUP = 0;

  private GroupIds() {}

  /**
   * @param memberships {@link Links} from the rows of all components to the first of their groups
   */
  static ColumnVersion of(ComparedTable table, RowSet rows, List<ColumnVersion> memberships) {
    Engine engine = table.engine();
    List<ColumnVersion> returned = engine.exchange(new LinkExchange(table.offsets()), memberships);
    var ofFirsts = new OfFirsts(table.format(), table.size());
    List<ColumnVersion> ids = engine.derive(ofFirsts, table.with(returned));
    return engine
        .derive(
            new OfCopies(table.offsets(), ids.get(1)),
            List.of(rows.live(), table.firsts(), ids.get(0)))
        .get(0);
  }

  /** The ids of the rows that took part, and the ids for their exact copies. */
  private record OfFirsts(RowFormat format, long rows) implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      var firsts = new HashMap<Long, Long>();
      Links.forEach(
          ShuffleBlocks.from(format.width(), block.inputs()),
          (row, other, weight) -> {
            if (row != other) {
              firsts.merge(row, Math.min(row, other), Math::min);
            }
          });
      long[] indexes = NumberVector.longsOf(block.input(0));
      long[][] counts =
          IntStream.range(0, format.columns())
              .mapToObj(column -> format.counts(block.inputs(), column))
              .toArray(long[][]::new);
      var ids = new long[indexes.length];
      var forCopies = new long[indexes.length];
      for (int row : format.present(block.inputs()).toArray()) {
        ids[row] = 1 + firsts.getOrDefault(indexes[row], indexes[row]);
        forCopies[row] =
            firsts.containsKey(indexes[row]) || identifies(counts, row) ? ids[row] : NO_GROUP;
      }
      return List.of(new NumberVector(ids), new NumberVector(forCopies));
    }

    /**
     * Whether a row says enough for its exact copies to be duplicates: chance alone would make at
     * most one such row. Two rows with only the name John are not duplicates.
     */
    private boolean identifies(long[][] counts, int row) {
      double expected = rows;
      boolean hasValue = false;
      for (long[] column : counts) {
        if (column[row] > 0) {
          expected = expected * column[row] / rows;
          hasValue = true;
        }
      }
      return hasValue && expected <= 1;
    }
  }

  /**
   * The inputs are the mask of live rows, the address of each row's first copy, and the ids so far.
   */
  private record OfCopies(Offsets offsets, ColumnVersion forCopies) implements BlockFunction {
    @Override
    public List<ColumnVersion> otherInputs() {
      return List.of(forCopies);
    }

    @Override
    public List<Vector> compute(Block block) {
      long[] firsts = NumberVector.longsOf(block.input(1));
      long[] ids = NumberVector.longsOf(block.input(2)).clone();
      var cache = new BlockCache(block);
      long number = offsets.start(block.index());
      for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
        number++;
        if (ids[row] == NO_GROUP) {
          Vector theirs = cache.vector(forCopies, RowAddress.block(firsts[row]));
          long id = NumberVector.longsOf(theirs)[RowAddress.row(firsts[row])];
          ids[row] = id == NO_GROUP ? number : id;
        }
      }
      return List.of(new NumberVector(ids));
    }
  }
}
