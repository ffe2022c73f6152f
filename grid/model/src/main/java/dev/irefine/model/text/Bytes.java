package dev.irefine.model.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches and reads byte arrays a word at a time. The byte searched for is never zero. */
public final class Bytes {
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** What {@link #copy} moves at one go. */
  public static final int STRIDE = 4 * Long.BYTES;

  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Bytes() {}

  /** The eight bytes from a position, the first one lowest, with zeros past the array's end. */
  public static long word(byte[] bytes, int at) {
    return at + Long.BYTES <= bytes.length ? (long) WORD.get(bytes, at) : lastWord(bytes, at);
  }

  /**
   * As {@link System#arraycopy}, but it may overwrite up to {@link #STRIDE} bytes after the copy. A
   * short range then takes no branch on its length, and such branches are most of its cost.
   *
   * @return the end of the copy in the target
   */
  public static int copy(byte[] source, int from, byte[] target, int at, int length) {
    if (length > STRIDE || from > source.length - STRIDE || at > target.length - STRIDE) {
      System.arraycopy(source, from, target, at, length);
    } else {
      for (int i = 0; i < STRIDE; i += Long.BYTES) {
        WORD.set(target, at + i, (long) WORD.get(source, from + i));
      }
    }
    return at + length;
  }

  /** The first position of a byte, or else the length of the array. */
  public static int find(byte[] bytes, int from, byte wanted) {
    for (int at = from; at < bytes.length; at += Long.BYTES) {
      long hits = matches(word(bytes, at), wanted);
      if (hits != 0) {
        return at + firstHit(hits);
      }
    }
    return bytes.length;
  }

  /** The first position of a byte, a line feed or a carriage return, or else the array's length. */
  public static int findOrLineBreak(byte[] bytes, int from, byte wanted) {
    for (int at = from; at < bytes.length; at += Long.BYTES) {
      long word = word(bytes, at);
      long hits = matches(word, wanted) | matches(word, (byte) '\n') | matches(word, (byte) '\r');
      if (hits != 0) {
        return at + firstHit(hits);
      }
    }
    return bytes.length;
  }

  /** The first position of a byte outside ASCII, or else the length of the array. */
  public static int findNonAscii(byte[] bytes, int from) {
    for (int at = from; at < bytes.length; at += Long.BYTES) {
      long hits = word(bytes, at) & HIGH_BITS;
      if (hits != 0) {
        return at + firstHit(hits);
      }
    }
    return bytes.length;
  }

  /** The position after the line break (LF, CR or CRLF) that starts at the one given. */
  public static int afterLineBreak(byte[] bytes, int at) {
    return bytes[at] == '\r' && at + 1 < bytes.length && bytes[at + 1] == '\n' ? at + 2 : at + 1;
  }

  /**
   * Compares eight bytes at once. The result's lowest set bit is in the first byte that matches,
   * and its higher bits mean nothing.
   */
  private static long matches(long word, byte wanted) {
    long differences = word ^ (LOW_BITS * (wanted & 0xFF));
    return (differences - LOW_BITS) & ~differences & HIGH_BITS;
  }

  private static int firstHit(long hits) {
    return Long.numberOfTrailingZeros(hits) >>> 3;
  }

  private static long lastWord(byte[] bytes, int at) {
    long word = 0;
    for (int i = bytes.length - 1; i >= at; i--) {
      word = (word << Byte.SIZE) | (bytes[i] & 0xFF);
    }
    return word;
  }
}
