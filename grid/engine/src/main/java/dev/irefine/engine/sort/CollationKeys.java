package dev.irefine.engine.sort;

import java.nio.ByteBuffer;
import java.text.Collator;
import java.util.Locale;

/**
 * Writes Java's English collation keys as ASCII. Not thread-safe.
 *
 * <p>The collator is slow: microseconds for a word. A key has several levels (letters, accents,
 * case, code points), and each level is the concatenation of that level for each character, unless
 * combining marks are reordered. So the keys of Latin text are assembled from a lookup table.
 */
final class CollationKeys {
  /** The lookup table covers the characters below this one, the first combining mark. */
  private static final int TABLE_SIZE = 0x300;

  private static final char END = 0;
  private static final char NEXT_LEVEL = 1;

  /**
   * A 16-bit unit of a key is written as three characters from this value on, and otherwise as one.
   */
  private static final int WIDE = 0x7A;

  private static final char[][][] IGNORING_CASE = table(false);
  private static final char[][][] CASE_SENSITIVE = table(true);

  private final Collator collator;
  private final char[][][] levels;
  private final char[] pending = new char[1024];

  CollationKeys(boolean caseSensitive) {
    collator = collator(caseSensitive);
    levels = caseSensitive ? CASE_SENSITIVE : IGNORING_CASE;
  }

  void append(String text, StringBuilder key) {
    if (isInTable(text)) {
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

  /** Appends one level through a buffer, since appending single characters to a builder is slow. */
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

  private static boolean isInTable(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= TABLE_SIZE) {
        return false;
      }
    }
    return true;
  }

  /** For each level, the weights of each character. A zero unit separates the levels of a key. */
  private static char[][][] table(boolean caseSensitive) {
    Collator collator = collator(caseSensitive);
    var levels = new char[units(collator, "").length() + 1][TABLE_SIZE][];
    for (char c = 0; c < TABLE_SIZE; c++) {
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

  /** Encodes units as ASCII that sorts in the same order, and after {@link #END}. */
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
