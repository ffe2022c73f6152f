package dev.irefine.model.text;

/** Unicode's White_Space property, which unlike Java's includes the no-break spaces. */
public final class Whitespace {
  /** What comes before a word that takes a capital in title case: ASCII white space, or a dot. */
  public static final String BEFORE_WORD = " \t\r\n.";

  private Whitespace() {}

  public static boolean is(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r');
    }
    return c == 0x85 || Character.isSpaceChar(c);
  }

  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && is(text.charAt(start))) {
      start++;
    }
    while (start < end && is(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }
}
