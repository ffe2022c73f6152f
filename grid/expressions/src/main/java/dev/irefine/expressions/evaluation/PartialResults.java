package dev.irefine.expressions.evaluation;

import dev.irefine.expressions.grel.vectorized.VectorizedEvaluator;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBuilder;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An expression's results in one block, as far as a {@link VectorizedEvaluator} could decide them.
 *
 * @param cells null in each row that is not decided
 */
record PartialResults(Vector cells, BitSet decided) {
  /** Empty if the expression has no kernels, or if they decide no row. */
  static Optional<PartialResults> of(BlockProgram program, List<Vector> inputs) {
    var columns = new HashMap<String, Vector>();
    for (int slot = 0; slot < program.columns().size(); slot++) {
      columns.put(program.columns().get(slot), inputs.get(BlockProgram.FIRST_COLUMN + slot));
    }
    return program
        .expression()
        .evaluate(new VectorizedEvaluator(inputs.get(BlockProgram.OWN_CELL), columns))
        .map(cells -> new PartialResults(cells, Vectors.filledRows(cells)))
        .filter(results -> !results.decided.isEmpty());
  }

  /**
   * The cells, with the undecided ones among {@code wanted} evaluated one by one.
   *
   * @param cell gives the cell for the cursor's row
   */
  Vector complete(RowCursor cursor, BitSet wanted, Supplier<@Nullable Object> cell) {
    var undecided = (BitSet) wanted.clone();
    undecided.andNot(decided);
    cursor.restrictTo(undecided);
    var others = new VectorBuilder(undecided.cardinality());
    boolean allNull = true;
    for (int i = 0; cursor.advance(); i++) {
      Object next = cell.get();
      others.set(i, next);
      allNull &= next == null;
    }
    return allNull ? cells : Concatenation.replace(cells, undecided, others.build());
  }
}
