package dev.irefine.expressions.grel.vectorized;

import java.util.Arrays;

/**
 * A movable range of whole characters in an array of UTF-8. No character's bytes occur inside
 * another's, so a search for bytes finds what a search for characters would.
 */
final class ByteSpan {
  private final byte[] utf8;
  private int from;
  private int to;

  ByteSpan(byte[] utf8) {
    this.utf8 = utf8;
  }

  byte[] utf8() {
    return utf8;
  }

  int from() {
    return from;
  }

  int to() {
    return to;
  }

  /** Whether the new range has any text. */
  boolean moveTo(int start, int end) {
    from = start;
    to = end;
    return start < end;
  }

  /** The first position of a needle that is not empty, or else the end of the span. */
  int find(byte[] needle, int start) {
    byte first = needle[0];
    for (int at = start; at < to; at++) {
      if (utf8[at] == first && (needle.length == 1 || holdsAt(at, needle))) {
        return at;
      }
    }
    return to;
  }

  boolean holdsAt(int at, byte[] needle) {
    int end = at + needle.length;
    return at >= from && end <= to && Arrays.equals(utf8, at, end, needle, 0, needle.length);
  }

  boolean isPrintableAscii() {
    for (int at = from; at < to; at++) {
      if (utf8[at] < ' ' || utf8[at] > '~') {
        return false;
      }
    }
    return true;
  }
}
