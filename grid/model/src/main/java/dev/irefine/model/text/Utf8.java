package dev.irefine.model.text;

/** Checks and measures UTF-8 without decoding it. */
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

  public static boolean isContinuation(byte next) {
    return (next & 0xC0) == 0x80;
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
