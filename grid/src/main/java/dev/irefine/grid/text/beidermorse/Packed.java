package dev.irefine.grid.text.beidermorse;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.UnsignedBytes;

/** Up to eight bytes, the first one lowest, so that one store writes them whatever their number. */
record Packed(long bytes, int length) {
  static final Packed NONE = new Packed(0, 0);

  static Packed of(int unsignedByte) {
    return new Packed(Byte.toUnsignedLong(UnsignedBytes.checkedCast(unsignedByte)), 1);
  }

  static Packed of(String ascii) {
    return ascii.chars().mapToObj(Packed::of).reduce(NONE, Packed::then);
  }

  boolean hasRoomFor(Packed next) {
    return length + next.length <= Long.BYTES;
  }

  Packed then(Packed next) {
    checkArgument(hasRoomFor(next), "Cannot pack more than eight bytes");
    return new Packed(bytes | next.bytes << (Byte.SIZE * length), length + next.length);
  }

  /** Whether it sorts before the other by its first byte, and so whatever follows them. */
  boolean beats(Packed other) {
    return length > 0 && other.length > 0 && (byte) bytes < (byte) other.bytes;
  }
}
