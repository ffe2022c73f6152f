package dev.irefine.expressions.evaluation;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.List;

/** The outcomes of a step, counted over the live rows. */
public final class OutcomeCounts implements Serializable {
  private static final long serialVersionUID = 1;

  private long changed;
  private long failed;
  private long notable;

  private OutcomeCounts() {}

  /** Counts the outcomes. This also computes the step's cells, if they are not cached yet. */
  public static OutcomeCounts of(RowSet rows, ColumnVersion outcomes) {
    List<ColumnVersion> inputs = List.of(rows.live(), outcomes);
    Engine engine = rows.engine();
    List<OutcomeCounts> blocks =
        engine.remember(Counting.BLOCK, inputs, () -> engine.query(Counting.BLOCK, inputs));
    // With these counts cached, showing the step's first changes reads only their block.
    rows.keep(Outcome.notable(engine, outcomes))
        .noteCounts(blocks.stream().map(block -> (int) block.notable).toList());
    var total = new OutcomeCounts();
    blocks.forEach(total::add);
    return total;
  }

  /** Whether {@link #of} needs no job. */
  public static boolean isCached(RowSet rows, ColumnVersion outcomes) {
    return rows.engine().recall(Counting.BLOCK, List.of(rows.live(), outcomes)).isPresent();
  }

  public long changed() {
    return changed;
  }

  public long failed() {
    return failed;
  }

  private void add(OutcomeCounts later) {
    changed += later.changed;
    failed += later.failed;
  }

  private void add(Outcome outcome, int rows) {
    changed += outcome.changed() ? rows : 0;
    failed += outcome.failure() != null ? rows : 0;
    notable += outcome.isNotable() ? rows : 0;
  }

  private enum Counting implements BlockQuery<OutcomeCounts> {
    BLOCK;

    @Override
    public OutcomeCounts answer(Block block) {
      var counts = new OutcomeCounts();
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (outcome, rows) -> counts.add((Outcome) requireNonNull(outcome), rows));
      return counts;
    }
  }
}
