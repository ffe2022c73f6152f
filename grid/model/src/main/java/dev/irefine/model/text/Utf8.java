package dev.irefine.model.text;

/** Checks and reads UTF-8 in place, without making a string of it. */
public final class Utf8 {
  private Utf8() {}

  /**
   * Whether the bytes are valid UTF-8. Agrees with the JDK's decoder, and is several times faster.
   */
  public static boolean isValid(byte[] bytes) {
    int at = Bytes.findNonAscii(bytes, 0);
    while (at < bytes.length && isCharacter(bytes, at)) {
      at = Bytes.findNonAscii(bytes, at + length(bytes[at]));
    }
    return at == bytes.length;
  }

  /** The length of a character in bytes, from the leading one bits of its first byte. */
  public static int length(byte first) {
    return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first << 24);
  }

  /**
   * The character that starts at a position of valid UTF-8. For one that Java holds as a surrogate
   * pair, such as an emoji, it is some surrogate.
   */
  public static char charAt(byte[] bytes, int at) {
    int first = bytes[at];
    return first >= 0 ? (char) first : nonAsciiAt(bytes, at);
  }

  /** The start of the character that ends at a position. */
  public static int before(byte[] bytes, int end) {
    int at = end - 1;
    while (isContinuation(bytes[at])) {
      at--;
    }
    return at;
  }

  public static boolean isContinuation(byte next) {
    return (next & 0xC0) == 0x80;
  }

  private static char nonAsciiAt(byte[] bytes, int at) {
    int second = bytes[at + 1] & 0x3F;
    return switch (length(bytes[at])) {
      case 2 -> (char) ((bytes[at] & 0x1F) << 6 | second);
      case 3 -> (char) ((bytes[at] & 0x0F) << 12 | second << 6 | (bytes[at + 2] & 0x3F));
      default -> Character.MIN_SURROGATE;
    };
  }

  /** The narrowed ranges rule out overlong forms, surrogates and anything past U+10FFFF. */
  private static boolean isCharacter(byte[] bytes, int at) {
    int first = bytes[at] & 0xFF;
    int end = at + length(bytes[at]);
    if (first < 0xC2 || first > 0xF4 || end > bytes.length) {
      return false;
    }
    for (int next = at + 1; next < end; next++) {
      if (!isContinuation(bytes[next])) {
        return false;
      }
    }
    int second = bytes[at + 1] & 0xFF;
    return switch (first) {
      case 0xE0 -> second >= 0xA0;
      case 0xED -> second <= 0x9F;
      case 0xF0 -> second >= 0x90;
      case 0xF4 -> second <= 0x8F;
      default -> true;
    };
  }
}
