package dev.irefine.expressions.grel.value;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A fast path for a regex that is a single character class, such as {@code [^0-9]} or {@code \s+}.
 * It caches in a table what the regex says of each character, so the two cannot disagree. Not
 * thread-safe.
 */
public final class CharacterClass {
  private static final Pattern SHAPE =
      Pattern.compile("(?:\\[(?:[^\\[\\]\\\\]|\\\\[^QEc])++]|\\\\[dDsSwWhH]|\\\\[pP]\\{\\w+})\\+?");
  private static final byte UNKNOWN = 0;
  private static final byte MEMBER = 1;
  private static final byte OTHER = 2;
  private static final byte SURROGATE = 3;

  private final Pattern pattern;
  private final boolean matchesRuns;
  private byte[] kinds = new byte[256];
  private char[] buffer = new char[64];

  private CharacterClass(Pattern pattern) {
    this.pattern = pattern;
    this.matchesRuns = pattern.pattern().endsWith("+");
  }

  /** The table for {@code pattern}, or null if it has another shape. */
  public static @Nullable CharacterClass of(Pattern pattern) {
    return SHAPE.matcher(pattern.pattern()).matches() ? new CharacterClass(pattern) : null;
  }

  /** Whether one match takes all the members that follow each other. */
  public boolean matchesRuns() {
    return matchesRuns;
  }

  /** False for half of a surrogate pair, of which the table knows nothing. */
  public boolean contains(char c) {
    return kindOf(c) == MEMBER;
  }

  /**
   * The text with each match replaced, or null if it has a surrogate.
   *
   * @param replacement one character or none, so that the text is rewritten in place
   */
  @Nullable String replaceAll(String text, String replacement) {
    int length = text.length();
    if (length > buffer.length) {
      buffer = new char[2 * length];
    }
    char[] letters = buffer;
    text.getChars(0, length, letters, 0);
    int end = 0;
    boolean inRun = false;
    for (int i = 0; i < length; i++) {
      byte kind = kindOf(letters[i]);
      if (kind == SURROGATE) {
        return null;
      } else if (kind == OTHER) {
        letters[end++] = letters[i];
      } else if (!inRun && !replacement.isEmpty()) {
        letters[end++] = replacement.charAt(0);
      }
      inRun = matchesRuns && kind == MEMBER;
    }
    return new String(letters, 0, end);
  }

  private byte kindOf(char c) {
    return c < kinds.length && kinds[c] != UNKNOWN ? kinds[c] : classify(c);
  }

  private byte classify(char c) {
    if (c >= kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * Integer.highestOneBit(c));
    }
    boolean member = pattern.matcher(String.valueOf(c)).matches();
    kinds[c] = Character.isSurrogate(c) ? SURROGATE : member ? MEMBER : OTHER;
    return kinds[c];
  }
}
