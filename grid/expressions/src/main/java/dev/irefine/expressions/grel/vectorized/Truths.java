package dev.irefine.expressions.grel.vectorized;

import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.ObjectVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The result of a test in each row.
 *
 * @param holds those of the decided rows in which it is true
 */
record Truths(BitSet holds, BitSet decided) {
  private static final Vector CELLS = new ObjectVector(new @Nullable Object[] {null, false, true});

  static Truths of(TextSlices texts, Predicate<ByteSpan> test) {
    return new Truths(texts.rowsWhere(test), texts.decided());
  }

  /**
   * Texts with different bytes may still be equal to a {@link Collation}, unless both are plain.
   */
  static Truths equal(TextSlices left, TextSlices right) {
    BitSet identical = left.rowsEqualTo(right);
    BitSet decided = left.rowsWhere(ByteSpan::isPrintableAscii);
    decided.and(right.rowsWhere(ByteSpan::isPrintableAscii));
    decided.or(identical);
    return new Truths(identical, decided);
  }

  Truths not() {
    var fails = (BitSet) decided.clone();
    fails.andNot(holds);
    return new Truths(fails, decided);
  }

  /** The booleans, with a null in each undecided row. */
  Vector toVector(int size) {
    var codes = new char[size];
    decided.stream().forEach(row -> codes[row] = (char) (holds.get(row) ? 2 : 1));
    return DictionaryVector.of(CELLS, codes);
  }
}
