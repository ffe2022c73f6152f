package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;

/**
 * Computes an aggregate in two phases: a state for each group within a block, and then a result
 * from all the states of a group. It is part of a cache key, so write it as a record or an enum.
 */
interface Accumulator extends Serializable {
  /** How many vectors the inputs are. */
  default int inputs() {
    return 1;
  }

  /** How many vectors the states are. */
  default int width() {
    return 1;
  }

  /** Whether it must see all the rows of a group in one block, as a median must. */
  default boolean isHolistic() {
    return false;
  }

  /** The same for all accumulators that make the same states, so that those are cached once. */
  default Accumulator forStates() {
    return this;
  }

  /** One state for each group. */
  List<Vector> partial(Grouping rows, List<Vector> inputs);

  /** One result for each group. The states of a group are in row order. */
  Vector merge(Grouping entries, List<Vector> states);

  /** Both phases at once, on whole groups. */
  default Vector complete(Grouping rows, List<Vector> inputs) {
    return merge(Grouping.ofSingleRows(rows.count()), partial(rows, inputs));
  }

  /** An accumulator with the columns that it reads. */
  record Call(Accumulator accumulator, List<ColumnVersion> inputs) {
    Call(Accumulator accumulator, ColumnVersion... inputs) {
      this(accumulator, List.of(inputs));
    }
  }
}
