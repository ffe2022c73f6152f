package dev.irefine.model.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.text.Bytes;
import java.util.Arrays;
import java.util.BitSet;

/** A growing list of strings in UTF-8, laid out as a {@link TextVector} keeps them. */
final class Utf8List {
  private static final int MAX_BYTES_PER_CHAR = 3;

  private byte[] utf8;
  private int[] offsets;
  private int size;

  Utf8List(int expectedSize, int expectedBytes) {
    utf8 = new byte[expectedBytes];
    offsets = new int[expectedSize + 1];
  }

  int size() {
    return size;
  }

  int bytes() {
    return offsets[size];
  }

  void add(byte[] bytes, int from, int to) {
    int start = offsets[size];
    int end = start + to - from;
    if (end > utf8.length || size + 1 == offsets.length) {
      grow(end);
    }
    Bytes.copy(bytes, from, utf8, start, to - from);
    offsets[++size] = end;
  }

  /** Adds the ranges from {@code first} up to {@code count}, each a start and an end in bounds. */
  void addAll(byte[] bytes, int[] bounds, int first, int count) {
    for (int i = first; i < count; i++) {
      add(bytes, bounds[2 * i], bounds[2 * i + 1]);
    }
  }

  /** Adds a string, unless it has no UTF-8 form or the list would be too long. */
  boolean add(String text) {
    int start = offsets[size];
    int length = text.length();
    if (length > (TextVector.MAX_BYTES - start) / MAX_BYTES_PER_CHAR) {
      return false;
    } else if (start + length > utf8.length || size + 1 == offsets.length) {
      grow(start + length);
    }
    byte[] target = utf8;
    int bits = 0;
    for (int i = 0; i < length; i++) {
      char next = text.charAt(i);
      target[start + i] = (byte) next;
      bits |= next;
    }
    if (bits >= 0x80) {
      return addEncoded(text);
    }
    offsets[++size] = start + length;
    return true;
  }

  void addFrom(Utf8List other, int index) {
    add(other.utf8, other.offsets[index], other.offsets[index + 1]);
  }

  boolean holdsAt(int index, byte[] bytes, int from, int to) {
    return Arrays.equals(utf8, offsets[index], offsets[index + 1], bytes, from, to);
  }

  /** Ends the list. Its empty strings become nulls. */
  TextVector toVector() {
    var nulls = new BitSet();
    for (int i = 0; i < size; i++) {
      if (offsets[i] == offsets[i + 1]) {
        nulls.set(i);
      }
    }
    return toVector(nulls);
  }

  TextVector toVector(BitSet nulls) {
    return new TextVector(
        Arrays.copyOf(utf8, offsets[size]),
        offsets.length == size + 1 ? offsets : Arrays.copyOf(offsets, size + 1),
        nulls);
  }

  private boolean addEncoded(String text) {
    if (TextVector.hasLoneSurrogate(text)) {
      return false;
    }
    byte[] bytes = text.getBytes(UTF_8);
    add(bytes, 0, bytes.length);
    return true;
  }

  private void grow(int bytes) {
    if (bytes > utf8.length) {
      utf8 =
          Arrays.copyOf(utf8, Math.max(bytes, 2 * Math.min(utf8.length, TextVector.MAX_BYTES / 2)));
    }
    if (size + 1 == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
    }
  }
}
