package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Moves one column into a new order of rows, without a shuffle: each new block takes its cells
 * straight from the old blocks. The input holds the {@link RowAddress} that each new row comes
 * from.
 *
 * <p>So a column is moved only when it is read, and is cached on its own. But every new block may
 * read every old one, which {@linkplain #suits suits} only a table in this process's memory.
 */
public record RowGather(ColumnVersion cells) implements BlockFunction {
  /** Past this many, the pieces that a new block takes from the old ones are too small. */
  private static final int MAX_BLOCKS = 64;

  /** Spark's cache must hold the table in both orders, beside earlier steps. */
  private static final int HEAP_PARTS = 8;

  /** Whether a table with blocks of these sizes is better gathered than shuffled. */
  public static boolean suits(Engine engine, List<TableSize> blocks) {
    long bytes = blocks.stream().mapToLong(TableSize::bytes).sum();
    return engine.settings().isLocal()
        && blocks.size() <= MAX_BLOCKS
        && bytes <= Runtime.getRuntime().maxMemory() / HEAP_PARTS;
  }

  /** The address of each stored row. */
  public static ColumnVersion addresses(RowSet rows) {
    return rows.engine().derive(new Addresses(), List.of(rows.everyRow())).get(0);
  }

  /** Some stored versions, with their rows in the order of a column of addresses. */
  public static List<ColumnVersion> of(
      Engine engine, ColumnVersion addresses, List<ColumnVersion> versions) {
    return versions.stream()
        .map(cells -> engine.derive(new RowGather(cells), List.of(addresses)).get(0))
        .toList();
  }

  @Override
  public List<ColumnVersion> otherInputs() {
    return List.of(cells);
  }

  @Override
  public List<Vector> compute(Block block) {
    long[] addresses = NumberVector.longsOf(block.input(0));
    var rows = new int[addresses.length];
    var blocks = new int[addresses.length];
    for (int i = 0; i < addresses.length; i++) {
      rows[i] = RowAddress.row(addresses[i]);
      blocks[i] = RowAddress.block(addresses[i]);
    }
    int[][] rowsOfBlock = ShuffleBlocks.group(rows, blocks, cells.blocks());
    List<Vector> pieces =
        VectorBudget.collect(
            IntStream.range(0, cells.blocks())
                .filter(old -> rowsOfBlock[old].length > 0)
                .mapToObj(old -> block.read(cells, old).take(rowsOfBlock[old])));
    return List.of(Concatenation.of(pieces).take(places(blocks, rowsOfBlock)));
  }

  /** Where each new row is, once the pieces of the old blocks are put end to end. */
  private static int[] places(int[] blocks, int[][] rowsOfBlock) {
    var next = new int[rowsOfBlock.length];
    for (int old = 1; old < next.length; old++) {
      next[old] = next[old - 1] + rowsOfBlock[old - 1].length;
    }
    var places = new int[blocks.length];
    for (int row = 0; row < places.length; row++) {
      places[row] = next[blocks[row]]++;
    }
    return places;
  }

  private record Addresses() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(RowAddress.allIn(block.index(), block.input(0).size()));
    }
  }
}
