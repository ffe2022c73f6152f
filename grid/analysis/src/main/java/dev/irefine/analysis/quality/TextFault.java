package dev.irefine.analysis.quality;

import dev.irefine.model.text.Mojibake;
import dev.irefine.model.text.Whitespace;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** A fault that the text of one cell shows by itself. */
public enum TextFault {
  MOJIBAKE(text -> !Mojibake.repair(text).equals(text)),
  /** The replacement character, which a decoder leaves for bytes that it could not read. */
  LOST_CHARACTER(text -> text.indexOf('\uFFFD') >= 0),
  HTML_ENTITY(text -> text.contains("&") && !StringEscapeUtils.unescapeHtml4(text).equals(text)),
  INVISIBLE(Pattern.compile(TextFault.INVISIBLE_CHARACTER)),
  NO_BREAK_SPACE(Pattern.compile(TextFault.NO_BREAK_CHARACTER)),
  OUTER_SPACE(text -> Whitespace.trim(text).length() < text.length()),
  REPEATED_SPACE(text -> text.contains("  "));

  /**
   * A regular expression for control characters, soft hyphens, zero-width spaces and byte order
   * marks. Joiners and direction marks are not among them, since some scripts and emoji need those.
   */
  public static final String INVISIBLE_CHARACTER = "[\\x00-\\x08\\x7F\\u00AD\\u200B\\u2060\\uFEFF]";

  public static final String NO_BREAK_CHARACTER = "[\\u00A0\\u2007\\u202F]";

  @SuppressWarnings("ImmutableEnumChecker") // The predicates have no state.
  private final Predicate<String> test;

  TextFault(Pattern found) {
    this(found.asPredicate());
  }

  TextFault(Predicate<String> test) {
    this.test = test;
  }

  boolean isIn(String text) {
    return test.test(text);
  }

  /** A quick test that clears most text: printable ASCII with single spaces between its words. */
  static boolean isPlain(String text) {
    char previous = ' ';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '&' || (c == ' ' && previous == ' ')) {
        return false;
      }
      previous = c;
    }
    return previous != ' ';
  }
}
