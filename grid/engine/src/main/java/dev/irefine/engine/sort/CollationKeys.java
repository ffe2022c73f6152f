package dev.irefine.engine.sort;

import java.nio.ByteBuffer;
import java.text.Collator;
import java.util.Locale;

/**
 * Writes Java's English collation keys as ASCII. It belongs to one thread.
 *
 * <p>The collator takes microseconds for a word. But each level of a key (letters, accents, case,
 * code points) is that level of each character in turn, unless combining marks change places, so
 * Latin text is put together from a table.
 */
final class CollationKeys {
  /** The first combining mark. */
  private static final int TABLED = 0x300;

  private static final char END = 0;
  private static final char NEXT_LEVEL = 1;

  /** Units from here on take three characters, and smaller ones take one. */
  private static final int WIDE = 0x7A;

  private static final char[][][] IGNORING_CASE = table(false);
  private static final char[][][] HEEDING_CASE = table(true);

  private final Collator collator;
  private final char[][][] levels;
  private final char[] pending = new char[1024];

  CollationKeys(boolean caseSensitive) {
    collator = collator(caseSensitive);
    levels = caseSensitive ? HEEDING_CASE : IGNORING_CASE;
  }

  void append(String text, StringBuilder key) {
    if (isTabled(text)) {
      for (int level = 0; level < levels.length; level++) {
        if (level > 0) {
          key.append(NEXT_LEVEL);
        }
        append(text, levels[level], key);
      }
    } else {
      key.append(encode(units(collator, text)));
    }
    key.append(END);
  }

  static Collator collator(boolean caseSensitive) {
    Collator collator = Collator.getInstance(Locale.US);
    collator.setDecomposition(Collator.FULL_DECOMPOSITION);
    collator.setStrength(caseSensitive ? Collator.IDENTICAL : Collator.SECONDARY);
    return collator;
  }

  /** Goes through an array, since a builder is slow to take characters one by one. */
  private void append(String text, char[][] level, StringBuilder key) {
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char[] weights = level[text.charAt(i)];
      if (length + weights.length > pending.length) {
        key.append(pending, 0, length);
        length = 0;
      }
      for (char weight : weights) {
        pending[length++] = weight;
      }
    }
    key.append(pending, 0, length);
  }

  private static boolean isTabled(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= TABLED) {
        return false;
      }
    }
    return true;
  }

  /** For each level, what each character adds to it. A zero unit parts the levels of a key. */
  private static char[][][] table(boolean caseSensitive) {
    Collator collator = collator(caseSensitive);
    var levels = new char[units(collator, "").length() + 1][TABLED][];
    for (char c = 0; c < TABLED; c++) {
      String[] parts = units(collator, String.valueOf(c)).split("\0", levels.length);
      for (int level = 0; level < levels.length; level++) {
        levels[level][c] = encode(parts[level]).toCharArray();
      }
    }
    return levels;
  }

  private static String units(Collator collator, String text) {
    return ByteBuffer.wrap(collator.getCollationKey(text).toByteArray()).asCharBuffer().toString();
  }

  /** Keeps the order of the units, and leaves {@link #END} below them all. */
  private static String encode(String units) {
    var ascii = new StringBuilder();
    for (int i = 0; i < units.length(); i++) {
      int unit = units.charAt(i);
      if (unit < WIDE) {
        ascii.append((char) (NEXT_LEVEL + unit));
      } else {
        ascii.append((char) (NEXT_LEVEL + WIDE + (unit >> 14)));
        ascii.append((char) ((unit >> 7) & 0x7F)).append((char) (unit & 0x7F));
      }
    }
    return ascii.toString();
  }
}
