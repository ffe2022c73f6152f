package dev.irefine.expressions.evaluation;

import dev.irefine.expressions.grel.vectorized.VectorizedEvaluator;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBuilder;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the cells of one block by a {@link CellRule}, and records the outcome in each row. */
final class BlockWriter {
  private final RowCursor cursor;
  private final CellRule rule;
  private final boolean inPlace;
  private final BitSet selected;
  private final Vector previous;
  private final Outcome.Builder outcomes;

  /**
   * @param inPlace whether the previous cells are those that {@code value} reads
   * @param previous the cells that are replaced, and that rows which are not selected keep
   */
  BlockWriter(RowCursor cursor, CellRule rule, boolean inPlace, BitSet selected, Vector previous) {
    this.cursor = cursor;
    this.rule = rule;
    this.inPlace = inPlace;
    this.selected = selected;
    this.previous = previous;
    this.outcomes = new Outcome.Builder(cursor.size());
  }

  /** Whether results may be written without the rule, which would keep reconciliation data. */
  boolean takesPlainResults() {
    return rule.writesPlainResults()
        && (DictionaryEntries.areText(previous)
            || (previous instanceof ConstantVector constant && constant.whole() == null));
  }

  Vector writeEachRow() {
    var cells = new VectorBuilder(cursor.size());
    while (cursor.advance()) {
      int row = cursor.position();
      cells.set(row, selected.get(row) ? writeRow() : previous.whole(row));
    }
    return cells.build();
  }

  /** Writes the decided results as they are, and applies the rule to the other selected rows. */
  Vector complete(PartialResults results) {
    var changed = (BitSet) results.decided().clone();
    changed.and(selected);
    changed.andNot(VectorizedEvaluator.rowsOfEqualText(previous, results.cells()));
    outcomes.setChanged(changed);
    Vector cells = results.complete(cursor, selected, this::writeRow);
    var kept = (BitSet) selected.clone();
    kept.flip(0, cursor.size());
    return Concatenation.replace(cells, kept, previous.take(kept.stream().toArray()));
  }

  Vector outcomes() {
    return outcomes.build();
  }

  private @Nullable Object writeRow() {
    Object old = previous.whole(cursor.position());
    Object cell = rule.apply(cursor, inPlace ? old : cursor.ownCell());
    outcomes.set(cursor.position(), !Objects.equals(old, cell), cursor.failure());
    return cell;
  }
}
