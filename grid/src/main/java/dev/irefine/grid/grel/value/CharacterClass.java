package dev.irefine.grid.grel.value;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A regex that is one class of characters, such as {@code [^0-9]} or {@code \s+}, as a table over
 * ASCII. The regex itself fills the table, so the two cannot disagree about a character.
 */
final class CharacterClass {
  private static final Pattern SHAPE =
      Pattern.compile("(?:\\[(?:[^\\[\\]\\\\]|\\\\[^QEc])++]|\\\\[dDsSwWhH]|\\\\[pP]\\{\\w+})\\+?");
  private static final int ASCII = 128;

  private final boolean[] members = new boolean[ASCII];
  private final boolean matchesRuns;

  private CharacterClass(Pattern pattern) {
    matchesRuns = pattern.pattern().endsWith("+");
    Matcher matcher = pattern.matcher("");
    for (int c = 0; c < ASCII; c++) {
      members[c] = matcher.reset(Character.toString(c)).matches();
    }
  }

  /** The table for {@code pattern}, or null if it has another shape. */
  static @Nullable CharacterClass of(Pattern pattern) {
    return SHAPE.matcher(pattern.pattern()).matches() ? new CharacterClass(pattern) : null;
  }

  /** The text with each match replaced, or null if it is not ASCII. */
  @Nullable String replaceAll(String text, String replacement) {
    var replaced = new StringBuilder(text.length());
    boolean inRun = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ASCII) {
        return null;
      } else if (!members[c]) {
        replaced.append(c);
      } else if (!inRun && !replacement.isEmpty()) {
        Limits.checkText(replaced.append(replacement).length());
      }
      inRun = matchesRuns && members[c];
    }
    return replaced.toString();
  }
}
