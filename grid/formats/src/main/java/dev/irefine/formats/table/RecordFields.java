package dev.irefine.formats.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.model.text.Utf8;
import dev.irefine.model.text.Whitespace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The fields of one record, as ranges in a buffer of UTF-8. A reader reuses one instance for every
 * record.
 */
public final class RecordFields {
  private byte[] utf8 = {};
  private int[] starts = new int[16];
  private int[] ends = new int[16];
  private int size;

  /** Starts a record whose fields lie in these bytes. */
  public void reset(byte[] bytes) {
    utf8 = bytes;
    size = 0;
  }

  /**
   * Adds a field. It keeps at most one more than {@link FileLimits#COLUMNS}, so the caller can
   * detect too many.
   */
  public void add(int start, int end) {
    if (size == starts.length && !grow()) {
      return;
    }
    starts[size] = start;
    ends[size++] = end;
  }

  /** The number of fields, which is zero for an empty line. */
  public int size() {
    return size;
  }

  public List<String> toStrings() {
    return IntStream.range(0, size)
        .mapToObj(i -> new String(utf8, starts[i], ends[i] - starts[i], UTF_8))
        .toList();
  }

  /** How often a byte occurs in the fields. */
  public int count(byte wanted) {
    int count = 0;
    for (int i = 0; i < size; i++) {
      for (int at = starts[i]; at < ends[i]; at++) {
        count += utf8[at] == wanted ? 1 : 0;
      }
    }
    return count;
  }

  /** Drops blank fields from the end, until only {@code width} fields are left. */
  public void dropEmptyFieldsPast(int width) {
    while (size > width
        && size <= FileLimits.COLUMNS
        && afterWhitespace(size - 1) == ends[size - 1]) {
      size--;
    }
  }

  /** Whether it holds nothing but white space. */
  boolean isBlank() {
    for (int i = 0; i < size; i++) {
      if (afterWhitespace(i) < ends[i]) {
        return false;
      }
    }
    return true;
  }

  byte[] utf8() {
    return utf8;
  }

  /** A field that the record lacks is empty. */
  int start(int field) {
    return field < size ? starts[field] : 0;
  }

  int end(int field) {
    return field < size ? ends[field] : 0;
  }

  /** Trims each field as {@link Whitespace#trim} does. */
  void trim() {
    for (int i = 0; i < size; i++) {
      starts[i] = afterWhitespace(i);
      while (starts[i] < ends[i] && isWhitespace(Utf8.before(utf8, ends[i]))) {
        ends[i] = Utf8.before(utf8, ends[i]);
      }
    }
  }

  private int afterWhitespace(int field) {
    int at = starts[field];
    while (at < ends[field] && isWhitespace(at)) {
      at += Utf8.length(utf8[at]);
    }
    return at;
  }

  private boolean isWhitespace(int at) {
    return Whitespace.is(Utf8.charAt(utf8, at));
  }

  private boolean grow() {
    int capacity = Math.min(2 * size, FileLimits.COLUMNS + 1);
    if (capacity == size) {
      return false;
    }
    starts = Arrays.copyOf(starts, capacity);
    ends = Arrays.copyOf(ends, capacity);
    return true;
  }
}
