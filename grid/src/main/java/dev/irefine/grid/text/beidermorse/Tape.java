package dev.irefine.grid.text.beidermorse;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Bytes that grow and shrink at their end. They are written eight at a time, since a loop over one
 * or two would be mispredicted at nearly every letter.
 */
final class Tape {
  /** Ends a run of ASCII letters. */
  static final Packed STOP = Packed.of(0x80);

  private static final long STOPS = 0x8080808080808080L;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = new byte[48];
  private int length;

  int length() {
    return length;
  }

  int get(int at) {
    return Byte.toUnsignedInt(bytes[at]);
  }

  void cut(int shorter) {
    length = shorter;
  }

  void append(Packed packed) {
    append(packed.bytes(), packed.length());
  }

  /** Appends the run that starts at a place in another tape, and gives where the next one does. */
  int appendRun(Tape source, int start) {
    for (int at = start; ; at += Long.BYTES) {
      long word = (long) LONGS.get(source.bytes, at);
      int letters = Long.numberOfTrailingZeros(word & STOPS) / Byte.SIZE;
      append(word, letters);
      if (letters < Long.BYTES) {
        return at + letters + 1;
      }
    }
  }

  void set(Tape other) {
    if (bytes.length < other.bytes.length) {
      bytes = new byte[other.bytes.length];
    }
    System.arraycopy(other.bytes, 0, bytes, 0, other.length);
    length = other.length;
  }

  /** How many bytes both start with. */
  int shared(Tape other) {
    int end = Math.min(length, other.length);
    for (int at = 0; at < end; at += Long.BYTES) {
      long differences = (long) LONGS.get(bytes, at) ^ (long) LONGS.get(other.bytes, at);
      if (differences != 0) {
        return Math.min(end, at + Long.numberOfTrailingZeros(differences) / Byte.SIZE);
      }
    }
    return end;
  }

  boolean isSame(Tape other) {
    return length == other.length && shared(other) == length;
  }

  boolean sortsBefore(Tape other) {
    int at = shared(other);
    return at < other.length && (at == length || bytes[at] < other.bytes[at]);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, US_ASCII);
  }

  /** Leaves room for a whole word to be read or written at the end. */
  private void append(long word, int count) {
    LONGS.set(bytes, length, word);
    length += count;
    if (length + Long.BYTES > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
  }
}
