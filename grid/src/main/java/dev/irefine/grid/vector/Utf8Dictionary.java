package dev.irefine.grid.vector;

import dev.irefine.grid.text.Bytes;
import java.util.Arrays;

/** Numbers distinct strings of UTF-8 as they come, in a hash table with linear probing. */
final class Utf8Dictionary {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Utf8List entries = new Utf8List(16, 64);

  /** One more than a code, so that zero is a free slot. */
  private final char[] slots;

  private final int shift;
  private long[] keys = new long[16];

  /** A table that stays under half full with this many entries, at most 32,767. */
  Utf8Dictionary(int capacity) {
    slots = new char[4 * Integer.highestOneBit(capacity)];
    shift = Long.numberOfLeadingZeros(slots.length - 1);
  }

  Utf8List entries() {
    return entries;
  }

  /** The code of a string, which is added if it is new. */
  int codeOf(byte[] bytes, int from, int to) {
    boolean exact = to - from < Long.BYTES;
    long key = exact ? pack(bytes, from, to) : hash(bytes, from, to);
    int slot = (int) ((key * GOLDEN_RATIO) >>> shift);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int code = slots[slot] - 1;
      if (keys[code] == key && (exact || entries.holdsAt(code, bytes, from, to))) {
        return code;
      }
    }
    entries.add(bytes, from, to);
    return occupy(slot, key);
  }

  private int occupy(int slot, long key) {
    int code = entries.size() - 1;
    if (code == keys.length) {
      keys = Arrays.copyOf(keys, 2 * code);
    }
    keys[code] = key;
    slots[slot] = (char) (code + 1);
    return code;
  }

  /** Up to seven bytes under a one bit that marks their length: equal keys mean equal strings. */
  private static long pack(byte[] bytes, int from, int to) {
    long marker = 1L << (Byte.SIZE * (to - from));
    return marker | (Bytes.word(bytes, from) & (marker - 1));
  }

  /** Negative, so that it equals no packed key. The last word may overlap the one before. */
  private static long hash(byte[] bytes, int from, int to) {
    int last = to - Long.BYTES;
    long hash = (long) to - from;
    for (int at = from; at < last; at += Long.BYTES) {
      hash = mix(hash, Bytes.word(bytes, at));
    }
    return mix(hash, Bytes.word(bytes, last)) | Long.MIN_VALUE;
  }

  private static long mix(long hash, long word) {
    return Long.rotateLeft((hash ^ word) * GOLDEN_RATIO, 31);
  }
}
