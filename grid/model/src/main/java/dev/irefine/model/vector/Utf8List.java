package dev.irefine.model.vector;

import dev.irefine.model.text.Bytes;
import java.util.Arrays;
import java.util.BitSet;

/** A growing list of strings in UTF-8, laid out as a {@link TextVector} keeps them. */
public final class Utf8List {
  private static final int MAX_BYTES_PER_CHAR = 3;

  private byte[] utf8;
  private int[] offsets;
  private int size;

  /** The length of the string that {@link #append} is building after the last finished one. */
  private int unfinished;

  public Utf8List(int expectedSize, int expectedBytes) {
    utf8 = new byte[expectedBytes];
    offsets = new int[expectedSize + 1];
  }

  int size() {
    return size;
  }

  public int bytes() {
    return offsets[size];
  }

  public void add(byte[] bytes, int from, int to) {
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
    if (text.length() > (TextVector.MAX_BYTES - bytes()) / MAX_BYTES_PER_CHAR) {
      return false;
    }
    byte[] encoded = TextVector.encode(text);
    if (encoded == null) {
      return false;
    }
    add(encoded, 0, encoded.length);
    return true;
  }

  /** Extends an unfinished string. Call {@link #finishString} before any other method. */
  public void append(byte[] bytes, int from, int to) {
    int start = offsets[size] + unfinished;
    if (start + to - from > utf8.length) {
      grow(start + to - from);
    }
    Bytes.copy(bytes, from, utf8, start, to - from);
    unfinished += to - from;
  }

  public void append(byte next) {
    int at = offsets[size] + unfinished++;
    if (at == utf8.length) {
      grow(at + 1);
    }
    utf8[at] = next;
  }

  /** Adds the appended bytes to the list as one string. */
  public void finishString() {
    int end = offsets[size] + unfinished;
    if (size + 1 == offsets.length) {
      grow(end);
    }
    offsets[++size] = end;
    unfinished = 0;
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

  public TextVector toVector(BitSet nulls) {
    return new TextVector(
        Arrays.copyOf(utf8, offsets[size]),
        offsets.length == size + 1 ? offsets : Arrays.copyOf(offsets, size + 1),
        nulls);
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
