package dev.irefine.expressions.grel.value;

import dev.irefine.model.error.Interruption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A regular expression whose searches can be interrupted. Not thread-safe. */
public final class Regex {
  private final Pattern pattern;
  private final Input input = new Input();
  private final Matcher matcher;
  private final @Nullable CharacterClass characterClass;

  public Regex(Pattern pattern) {
    this.pattern = pattern;
    this.matcher = pattern.matcher(input);
    this.characterClass = CharacterClass.of(pattern);
  }

  /** Whether a replacement stands for itself, with no group or escape in it. */
  public static boolean isLiteral(String replacement) {
    return replacement.indexOf('$') < 0 && replacement.indexOf('\\') < 0;
  }

  /** The one matcher of this regex, reset to {@code text}. */
  public Matcher matcher(String text) {
    input.text = text;
    return matcher.reset();
  }

  /** As {@link Matcher#replaceAll(String)}. */
  public String replaceAll(String text, String replacement) {
    boolean literal = isLiteral(replacement);
    if (literal && characterClass != null && replacement.length() <= 1) {
      String replaced = characterClass.replaceAll(text, replacement);
      if (replaced != null) {
        return replaced;
      }
    }
    Matcher matches = matcher(text);
    if (!matches.find()) {
      return text;
    }
    var replaced = new StringBuilder(text.length());
    int copied = 0;
    do {
      if (literal) {
        // The matcher would copy through the interruptible input, a character at a time.
        replaced.append(text.substring(copied, matches.start())).append(replacement);
      } else {
        matches.appendReplacement(replaced, replacement);
      }
      copied = matches.end();
      ValueLimits.checkText(replaced.length());
    } while (matches.find());
    return replaced.append(text.substring(copied)).toString();
  }

  /** As {@link Pattern#split(CharSequence)}. */
  public String[] split(String text) {
    return split(text, 0);
  }

  /** As {@link Pattern#split(CharSequence, int)}. */
  public String[] split(String text, int limit) {
    input.text = text;
    return pattern.split(input, limit);
  }

  @Override
  public String toString() {
    return pattern.pattern();
  }

  /**
   * Checks for interruption as characters are read, since runaway backtracking reads them over and
   * over.
   */
  private static final class Input implements CharSequence {
    private String text = "";
    private int reads;

    @Override
    public char charAt(int index) {
      if ((++reads & 0xFFFF) == 0) {
        Interruption.check();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
