package dev.irefine.model.vector;

import java.util.BitSet;

/** Booleans with no nulls: stars, flags, selections and the mask of live rows. */
public record BitVector(BitSet bits, int size) implements Vector {
  /** The rows in which any kind of vector holds true, as a set that the caller may change. */
  public static BitSet copyTrueRows(Vector vector) {
    if (vector instanceof BitVector other) {
      return (BitSet) other.bits.clone();
    }
    return Vectors.rowsWhere(vector, Boolean.TRUE::equals);
  }

  @Override
  public Object get(int row) {
    return bits.get(row);
  }

  @Override
  public long bytes() {
    return bits.size() / Byte.SIZE;
  }
}
