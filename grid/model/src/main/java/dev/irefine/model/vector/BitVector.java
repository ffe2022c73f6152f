package dev.irefine.model.vector;

import java.util.BitSet;
import java.util.List;

/** Booleans with no nulls: stars, flags, selections and the mask of live rows. */
public record BitVector(BitSet bits, int size) implements Vector {
  /** The rows in which any kind of vector holds true, as a set that the caller may change. */
  public static BitSet copyTrueRows(Vector vector) {
    if (vector instanceof BitVector other) {
      return (BitSet) other.bits.clone();
    }
    return Vectors.rowsWhere(vector, Boolean.TRUE::equals);
  }

  static BitVector concatenate(List<BitVector> parts) {
    var bits = new BitSet();
    int size = 0;
    for (BitVector part : parts) {
      setFrom(bits, size, part.bits);
      size += part.size;
    }
    return new BitVector(bits, size);
  }

  /** Sets the bits of a part that starts at some row, a run at a time. */
  static void setFrom(BitSet whole, int start, BitSet part) {
    for (int from = part.nextSetBit(0), to; from >= 0; from = part.nextSetBit(to)) {
      to = part.nextClearBit(from);
      whole.set(start + from, start + to);
    }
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
