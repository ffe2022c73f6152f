package dev.irefine.analysis.quality;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.text.Mojibake;
import dev.irefine.model.text.Whitespace;
import java.util.EnumSet;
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

  /** Adds the faults of a text to those already found. */
  static void addThoseIn(String text, EnumSet<TextFault> found) {
    byte[] utf8 = text.getBytes(UTF_8);
    if (isPlain(utf8, 0, utf8.length)) {
      return;
    }
    boolean ascii = utf8.length == text.length();
    for (TextFault fault : values()) {
      boolean impossible = ascii && (fault == MOJIBAKE || fault == NO_BREAK_SPACE);
      if (!impossible && !found.contains(fault) && fault.test.test(text)) {
        found.add(fault);
      }
    }
  }

  /**
   * A quick test that clears most text: words with single spaces between them, in printable ASCII,
   * Western European letters, Greek, Cyrillic, Hebrew or Arabic.
   */
  static boolean isPlain(byte[] utf8, int from, int to) {
    byte previous = ' ';
    for (int i = from; i < to; i++) {
      byte c = utf8[i];
      if (c < 0
          ? startsSuspect(c & 0xFF)
          : c < ' ' || c > '~' || c == '&' || (c == ' ' && previous == ' ')) {
        return false;
      }
      previous = c;
    }
    return previous != ' ';
  }

  /**
   * Whether a byte can start a special space, an invisible character, or one of the signs with
   * which every garbled letter ends.
   */
  private static boolean startsSuspect(int unsigned) {
    return unsigned == 0xC2 || (unsigned >= 0xC5 && unsigned <= 0xCB) || unsigned >= 0xE0;
  }
}
