package dev.irefine.grid.text.beidermorse;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
  static final char STOP = 0x80;

  private static final long STOPS = 0x8080808080808080L;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = new byte[48];
  private int length;

  /** Up to eight bytes as a word, the first one lowest. */
  static long word(String latin1) {
    checkArgument(latin1.length() <= Long.BYTES, "Cannot pack more than eight bytes");
    return (long) LONGS.get(Arrays.copyOf(latin1.getBytes(ISO_8859_1), Long.BYTES), 0);
  }

  int length() {
    return length;
  }

  int get(int at) {
    return Byte.toUnsignedInt(bytes[at]);
  }

  void cut(int shorter) {
    length = shorter;
  }

  /** Appends the low bytes of a word. It leaves room for a whole one to be read at the end. */
  void append(long word, int count) {
    LONGS.set(bytes, length, word);
    length += count;
    if (length + Long.BYTES > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
  }

  /** Appends the run that starts at a place in another tape, and gives the place of its stop. */
  int appendRun(Tape source, int start) {
    for (int at = start; ; at += Long.BYTES) {
      long word = (long) LONGS.get(source.bytes, at);
      int letters = Long.numberOfTrailingZeros(word & STOPS) >>> 3;
      append(word, letters);
      if (letters < Long.BYTES) {
        return at + letters;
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
        return Math.min(end, at + (Long.numberOfTrailingZeros(differences) >>> 3));
      }
    }
    return end;
  }

  /** Clears the bytes past the end first, since the last word takes them in. */
  long hash() {
    LONGS.set(bytes, length, 0L);
    long hash = 0;
    for (int at = 0; at < length; at += Long.BYTES) {
      hash = hash * GOLDEN_RATIO + (long) LONGS.get(bytes, at);
    }
    return hash;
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
    return new String(bytes, 0, length, ISO_8859_1);
  }
}
