package dev.irefine.model.text;

/**
 * Finds line feeds, carriage returns and one more ASCII byte, where they lie close together.
 *
 * <p>A separate search for each would end in a mispredicted branch. So this class marks the matches
 * among 64 bytes in the bits of a long, without branching, and answers searches from those bits.
 */
public final class Delimiters {
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long SEVEN_BITS = 0x7F * LOW_BITS;

  /** Multiplying by it gathers the high bit of each byte in the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private final byte[] bytes;
  private final long other;
  private int base = -Long.SIZE;
  private long marks;

  public Delimiters(byte[] bytes, byte other) {
    this.bytes = bytes;
    this.other = other * LOW_BITS;
  }

  /**
   * The position of the next delimiter, or else the length of the array. Searches must not go
   * backwards, and only bytes before the next search's start may change.
   */
  public int find(int from) {
    int offset = from - base;
    long ahead = offset < Long.SIZE ? marks >>> offset : 0;
    return ahead != 0
        ? from + Long.numberOfTrailingZeros(ahead)
        : findBeyond(Math.max(from, base + Long.SIZE));
  }

  private int findBeyond(int from) {
    for (int at = from; at < bytes.length; at += Long.SIZE) {
      base = at;
      marks = mark(at);
      if (marks != 0) {
        return at + Long.numberOfTrailingZeros(marks);
      }
    }
    return bytes.length;
  }

  private long mark(int from) {
    long found = 0;
    for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
      long word = Bytes.word(bytes, from + at);
      long low = word & SEVEN_BITS;
      long misses =
          differs(low, other) & differs(low, '\n' * LOW_BITS) & differs(low, '\r' * LOW_BITS);
      found |= (~(misses | word | SEVEN_BITS) * GATHER) >>> (Long.SIZE - Byte.SIZE) << at;
    }
    return found;
  }

  /** Sets the high bit of each byte in which two words of ASCII differ. */
  private static long differs(long one, long another) {
    return (one ^ another) + SEVEN_BITS;
  }
}
