package dev.irefine.grid.compute;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.grel.Notice;
import dev.irefine.grid.spark.Aggregation;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of a step, counted over the live rows.
 *
 * @param firstFailure an example of the failures, from the first block that has any
 */
public record OutcomeCounts(
    long changed, long failed, @Nullable String firstFailure, Map<Notice, Long> notices)
    implements Serializable {

  /** Computes the step's cells too, if nothing has yet. */
  public static OutcomeCounts of(RowSet rows, Version outcomes) {
    List<Version> inputs = List.of(rows.live(), outcomes);
    Engine engine = rows.engine();
    return engine.remember(new Counting(), inputs, () -> engine.aggregate(new Counting(), inputs));
  }

  private OutcomeCounts plus(OutcomeCounts later) {
    var both = new HashMap<>(notices);
    later.notices.forEach((notice, rows) -> both.merge(notice, rows, Long::sum));
    return new OutcomeCounts(
        changed + later.changed,
        failed + later.failed,
        firstFailure != null ? firstFailure : later.firstFailure,
        both);
  }

  private static OutcomeCounts times(Outcome outcome, long rows) {
    return new OutcomeCounts(
        outcome.changed() ? rows : 0,
        outcome.failure() != null ? rows : 0,
        outcome.failure(),
        outcome.notices().stream().collect(Collectors.toMap(notice -> notice, notice -> rows)));
  }

  private record Counting() implements Aggregation<OutcomeCounts> {
    @Override
    public OutcomeCounts empty() {
      return new OutcomeCounts(0, 0, null, Map.of());
    }

    @Override
    public OutcomeCounts add(OutcomeCounts state, Block block) {
      var parts = new ArrayList<OutcomeCounts>();
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (outcome, rows) -> parts.add(times((Outcome) requireNonNull(outcome), rows)));
      return parts.stream().reduce(state, OutcomeCounts::plus);
    }

    @Override
    public OutcomeCounts merge(OutcomeCounts earlier, OutcomeCounts later) {
      return earlier.plus(later);
    }
  }
}
