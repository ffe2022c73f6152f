package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.rows.SingleBlock;
import dev.irefine.engine.rows.TableSize;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TaskGranularity;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides whether each block should reduce its own rows before the blocks are brought together.
 * Where keys hardly repeat within a block, that hashes every row twice and makes the rows larger.
 *
 * <p>One job looks at the keys, reduces the blocks in which they repeat, and measures both forms.
 * Its inputs are a mask, the keys, and what the accumulators read.
 *
 * @param states the blocks in their reduced form
 */
record PreAggregation(int keys, List<ColumnVersion> states)
    implements Aggregation<PreAggregation.Sizes> {
  private static final int SAMPLE_ROWS = 4096;

  /** It always pays before a shuffle, where it also keeps a frequent key from filling one task. */
  boolean pays(RowSet rows, List<ColumnVersion> inputs) {
    int blocks = rows.live().blocks();
    if (blocks == 1 || !SingleBlock.mayFit(rows)) {
      return blocks > 1;
    }
    Engine engine = rows.engine();
    List<Integer> all = IntStream.range(0, blocks).boxed().toList();
    Sizes sizes =
        engine.remember(
            this, inputs, () -> engine.aggregate(this, inputs, all, TaskGranularity.COARSE));
    sizes.rows.noteFor(engine, inputs);
    if (sizes.keysRepeat) {
      sizes.states.noteFor(engine, states);
    }
    return sizes.keysRepeat || !SingleBlock.fits(engine, sizes.rows, engine.settings().blockRows());
  }

  @Override
  public Sizes empty() {
    return new Sizes(TableSize.EMPTY, TableSize.EMPTY, true);
  }

  @Override
  public Sizes add(Sizes sizes, Block block) {
    boolean repeat = sizes.keysRepeat && repeat(block.inputs().subList(1, 1 + keys));
    TableSize reduced =
        repeat
            ? TableSize.of(states.stream().map(state -> block.read(state, block.index())).toList())
            : TableSize.EMPTY;
    return merge(sizes, new Sizes(TableSize.of(block.inputs()), reduced, repeat));
  }

  @Override
  public Sizes merge(Sizes earlier, Sizes later) {
    return new Sizes(
        earlier.rows.plus(later.rows),
        earlier.states.plus(later.states),
        earlier.keysRepeat && later.keysRepeat);
  }

  /** Judges by the first rows. A block of fewer rows costs little either way. */
  private static boolean repeat(List<Vector> keys) {
    if (keys.get(0).size() < SAMPLE_ROWS) {
      return true;
    }
    List<Vector> sample = ShuffleBlocks.take(keys, IntStream.range(0, SAMPLE_ROWS).toArray());
    return Vectors.repeatsEnough(SAMPLE_ROWS, /* blanks= */ 0, Grouping.of(sample).count());
  }

  /** The size of the states means something only if the keys repeat in every block. */
  record Sizes(TableSize rows, TableSize states, boolean keysRepeat) implements Serializable {}
}
