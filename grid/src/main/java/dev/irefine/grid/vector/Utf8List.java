package dev.irefine.grid.vector;

import java.util.Arrays;
import java.util.BitSet;

/** A growing list of strings in UTF-8, laid out as a {@link TextVector} keeps them. */
final class Utf8List {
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
    System.arraycopy(bytes, from, utf8, start, to - from);
    offsets[++size] = end;
  }

  void addFrom(Utf8List other, int index) {
    add(other.utf8, other.offsets[index], other.offsets[index + 1]);
  }

  boolean holdsAt(int index, byte[] bytes, int from, int to) {
    return Arrays.equals(utf8, offsets[index], offsets[index + 1], bytes, from, to);
  }

  /** A copy in which the empty strings are nulls. */
  TextVector toVector() {
    var nulls = new BitSet();
    for (int i = 0; i < size; i++) {
      if (offsets[i] == offsets[i + 1]) {
        nulls.set(i);
      }
    }
    return new TextVector(
        Arrays.copyOf(utf8, offsets[size]), Arrays.copyOf(offsets, size + 1), nulls);
  }

  private void grow(int bytes) {
    if (bytes > utf8.length) {
      utf8 = Arrays.copyOf(utf8, Math.max(bytes, 2 * utf8.length));
    }
    if (size + 1 == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * offsets.length);
    }
  }
}
