package dev.irefine.expressions.evaluation;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.DistinctRows;
import dev.irefine.model.vector.ObjectVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a step did in one row. Outcomes are stored as a hidden column, so that they can still be
 * counted after rows have been removed.
 *
 * @param failure the expression's error, even if the step did not store it in the cell. Null if
 *     there was none, or if a blank cell caused it
 */
public record Outcome(boolean changed, @Nullable String failure) implements Serializable {

  private static final Outcome UNCHANGED = new Outcome(false, null);
  private static final Outcome CHANGED = new Outcome(true, null);

  /** The outcomes of a step that wrote {@code after} over {@code before} without an expression. */
  public static ColumnVersion between(Engine engine, ColumnVersion before, ColumnVersion after) {
    return engine.derive(new Difference(), List.of(before, after)).get(0);
  }

  /** The rows that changed or failed. */
  public static ColumnVersion notable(Engine engine, ColumnVersion outcomes) {
    return Masks.where(engine, outcomes, new Notable());
  }

  static ColumnVersion failed(Engine engine, ColumnVersion outcomes) {
    return Masks.where(engine, outcomes, new Failed());
  }

  boolean isNotable() {
    return changed || failure != null;
  }

  private record Failed() implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof Outcome outcome && outcome.failure() != null;
    }
  }

  private record Notable() implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof Outcome outcome && outcome.isNotable();
    }
  }

  private record Difference() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      Optional<DistinctRows> distinct = DistinctRows.of(block.inputs());
      List<Vector> inputs = distinct.map(DistinctRows::vectors).orElse(block.inputs());
      var outcomes = new Builder(inputs.get(0).size());
      for (int row = 0; row < inputs.get(0).size(); row++) {
        outcomes.set(row, differ(inputs.get(0), inputs.get(1), row), null);
      }
      return List.of(
          distinct.map(rows -> rows.expand(outcomes.build())).orElseGet(outcomes::build));
    }

    /** Text is compared as bytes, which saves making two strings. */
    private static boolean differ(Vector before, Vector after, int row) {
      if (before instanceof TextVector one
          && after instanceof TextVector other
          && one.start(row) < one.end(row)) {
        return !Arrays.equals(
            one.utf8(),
            one.start(row),
            one.end(row),
            other.utf8(),
            other.start(row),
            other.end(row));
      }
      return !Objects.equals(before.whole(row), after.whole(row));
    }
  }

  /** A vector of outcomes. Each row is set at most once, and is unchanged until then. */
  static final class Builder {
    /**
     * A block keeps only this many distinct messages. They may quote their cell, and only examples
     * are shown.
     */
    private static final int MAX_MESSAGES = 64;

    private final Map<Outcome, Integer> codeOf = new LinkedHashMap<>();
    private final BitSet changedRows = new BitSet();
    private final char[] codes;

    Builder(int size) {
      codes = new char[size];
      codeOf.put(UNCHANGED, 0);
      codeOf.put(CHANGED, 1);
    }

    void set(int row, boolean changed, @Nullable String failure) {
      if (failure == null && changed) {
        changedRows.set(row);
      } else if (failure != null) {
        String message = codeOf.size() > MAX_MESSAGES ? "an error" : failure;
        var outcome = new Outcome(changed, message);
        codes[row] = (char) codeOf.computeIfAbsent(outcome, added -> codeOf.size()).intValue();
      }
    }

    void setChanged(BitSet rows) {
      changedRows.or(rows);
    }

    Vector build() {
      int changed = changedRows.cardinality();
      if (changed == codes.length || (changed == 0 && codeOf.size() == 2)) {
        return new ConstantVector(changed == 0 ? UNCHANGED : CHANGED, codes.length);
      }
      for (int row = changedRows.nextSetBit(0); row >= 0; row = changedRows.nextSetBit(row + 1)) {
        codes[row] = 1;
      }
      return DictionaryVector.of(new ObjectVector(codeOf.keySet().toArray()), codes);
    }
  }
}
