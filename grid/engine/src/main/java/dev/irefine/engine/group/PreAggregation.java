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
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides whether each block should reduce its own rows before the blocks are brought together.
 * Where keys hardly repeat within a block, that hashes every row twice and makes the rows larger.
 *
 * <p>One job looks at the keys, reduces the blocks in which they repeat, and measures both forms.
 *
 * @param inputs a mask, the keys, and what the accumulators read
 * @param states the blocks in their reduced form
 */
record PreAggregation(
    RowSet rows, int keys, List<ColumnVersion> inputs, List<ColumnVersion> states) {
  private static final int SAMPLE_ROWS = 4096;

  /** It always pays before a shuffle, where it also keeps a frequent key from filling one task. */
  boolean pays() {
    if (!needsTrial()) {
      return rows.live().blocks() > 1;
    }
    Engine engine = rows.engine();
    Findings found = tryOut(List.of());
    found.rows.noteFor(engine, inputs);
    if (found.keysRepeat) {
      found.states.noteFor(engine, states);
    }
    return found.keysRepeat || !SingleBlock.fits(engine, found.rows, engine.settings().blockRows());
  }

  /** If {@link #pays} would run a job, runs it now, and finds the kinds in some columns with it. */
  void findKinds(List<ColumnVersion> columns) {
    if (needsTrial()) {
      tryOut(columns);
    }
  }

  private boolean needsTrial() {
    return rows.live().blocks() > 1 && SingleBlock.mayFit(rows);
  }

  private Findings tryOut(List<ColumnVersion> examined) {
    Engine engine = rows.engine();
    return engine.remember(
        Trial.class,
        states,
        () -> {
          List<ColumnVersion> read = Stream.concat(inputs.stream(), examined.stream()).toList();
          var trial = new Trial(keys, states, new KindSearch(inputs.size(), examined.size()));
          List<Integer> all = IntStream.range(0, rows.live().blocks()).boxed().toList();
          Findings found = engine.aggregate(trial, read, all, TaskGranularity.COARSE);
          KindSearch.note(rows, examined, found.kinds);
          return found;
        });
  }

  /** The size of the states means something only if the keys repeat in every block. */
  private record Findings(
      TableSize rows, TableSize states, boolean keysRepeat, List<Set<CellKind>> kinds)
      implements Serializable {}

  private record Trial(int keys, List<ColumnVersion> states, KindSearch search)
      implements Aggregation<Findings> {
    @Override
    public Findings empty() {
      return new Findings(TableSize.EMPTY, TableSize.EMPTY, true, search.empty());
    }

    @Override
    public Findings add(Findings found, Block block) {
      boolean repeat = found.keysRepeat && repeat(block.inputs().subList(1, 1 + keys));
      TableSize reduced =
          repeat
              ? TableSize.of(states.stream().map(each -> block.read(each, block.index())).toList())
              : TableSize.EMPTY;
      List<Set<CellKind>> kinds = search.add(search.empty(), block);
      TableSize whole = TableSize.of(block.inputs().subList(0, search.first()));
      return merge(found, new Findings(whole, reduced, repeat, kinds));
    }

    @Override
    public Findings merge(Findings earlier, Findings later) {
      return new Findings(
          earlier.rows.plus(later.rows),
          earlier.states.plus(later.states),
          earlier.keysRepeat && later.keysRepeat,
          search.merge(earlier.kinds, later.kinds));
    }

    /** Judges by the first rows. A block of fewer rows costs little either way. */
    private static boolean repeat(List<Vector> keys) {
      if (keys.get(0).size() < SAMPLE_ROWS
          || (keys.size() == 1 && DictionaryEntries.of(keys.get(0)).size() < SAMPLE_ROWS)) {
        return true;
      }
      List<Vector> sample = ShuffleBlocks.take(keys, IntStream.range(0, SAMPLE_ROWS).toArray());
      return Vectors.repeatsEnough(SAMPLE_ROWS, /* blanks= */ 0, Grouping.of(sample).count());
    }
  }
}
