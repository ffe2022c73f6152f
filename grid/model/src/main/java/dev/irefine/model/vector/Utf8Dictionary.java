package dev.irefine.model.vector;

import dev.irefine.model.text.Bytes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Numbers distinct strings of UTF-8 as they come, in a hash table with linear probing.
 *
 * <p>A key is two longs. For a short string they hold all its bytes and its length, so a lookup
 * compares only the key. For a longer string they hold a hash.
 */
public final class Utf8Dictionary {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int GROWTH = 2;
  private static final int LONGEST_PACKED = 2 * Long.BYTES - 1;

  /**
   * The second long of a hashed key. It cannot be taken for a short string, whose top byte is its
   * length.
   */
  private static final long HASHED = -1;

  /** By the length of a short string, the bits that it fills in each word. */
  private static final long[] FIRST_MASK = masks(0);

  private static final long[] SECOND_MASK = masks(Long.BYTES);

  private final Utf8List entries = new Utf8List(16, 64);

  /** One more than a code, so that zero is a free slot. At most a quarter are taken. */
  private int[] slots = new int[64];

  private long[] keys = new long[32];

  /** A dictionary in which distinct strings have their positions as their codes. */
  public static Utf8Dictionary of(TextVector strings) {
    var dictionary = new Utf8Dictionary();
    dictionary.addAll(strings);
    return dictionary;
  }

  public int size() {
    return entries.size();
  }

  /** The length of the strings together. */
  public int bytes() {
    return entries.bytes();
  }

  /** The strings, by code. Nothing may be added afterwards. */
  public TextVector toVector() {
    return entries.toVector(new BitSet());
  }

  public void addAll(TextVector strings) {
    for (int row = 0; row < strings.size(); row++) {
      codeOf(strings, row);
    }
  }

  /** The code of a row's text, which is added if it is new. A null counts as empty text. */
  public int codeOf(TextVector strings, int row) {
    return codeOf(strings.utf8(), strings.start(row), strings.end(row));
  }

  Utf8List entries() {
    return entries;
  }

  /** The code of a string, which is added if it is new. */
  int codeOf(byte[] bytes, int from, int to) {
    int length = to - from;
    boolean packed = length <= LONGEST_PACKED;
    long first = packed ? Bytes.word(bytes, from) & FIRST_MASK[length] : hash(bytes, from, to);
    long second =
        packed
            ? (Bytes.word(bytes, from + Long.BYTES) & SECOND_MASK[length])
                | (long) length << (Long.SIZE - Byte.SIZE)
            : HASHED;
    for (int slot = home(first, second); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int code = slots[slot] - 1;
      if (keys[2 * code] == first
          && keys[2 * code + 1] == second
          && (packed || entries.holdsAt(code, bytes, from, to))) {
        return code;
      }
    }
    entries.add(bytes, from, to);
    return add(first, second);
  }

  private int add(long first, long second) {
    int code = entries.size() - 1;
    if (2 * code == keys.length) {
      keys = Arrays.copyOf(keys, GROWTH * keys.length);
      slots = new int[GROWTH * slots.length];
      for (int earlier = 0; earlier < code; earlier++) {
        place(earlier);
      }
    }
    keys[2 * code] = first;
    keys[2 * code + 1] = second;
    place(code);
    return code;
  }

  private void place(int code) {
    int slot = home(keys[2 * code], keys[2 * code + 1]);
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = code + 1;
  }

  private int home(long first, long second) {
    return (int)
        (((mix(0, first) ^ second) * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(slots.length - 1));
  }

  private static long[] masks(int offset) {
    return IntStream.rangeClosed(0, LONGEST_PACKED)
        .map(length -> Math.max(0, length - offset))
        .mapToLong(filled -> filled >= Long.BYTES ? -1 : (1L << (Byte.SIZE * filled)) - 1)
        .toArray();
  }

  /** The last word may overlap the one before. */
  private static long hash(byte[] bytes, int from, int to) {
    int last = to - Long.BYTES;
    long hash = (long) to - from;
    for (int at = from; at < last; at += Long.BYTES) {
      hash = mix(hash, Bytes.word(bytes, at));
    }
    return mix(hash, Bytes.word(bytes, last));
  }

  private static long mix(long hash, long word) {
    return Long.rotateLeft((hash ^ word) * GOLDEN_RATIO, 31);
  }
}
