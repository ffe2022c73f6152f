package dev.irefine.formats.lines;

import dev.irefine.model.text.Numbers;
import dev.irefine.model.text.Whitespace;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where lines are cut into fields. Positions count characters, and the last field has no end. */
record ColumnPositions(List<Gutter> gutters) implements Serializable {
  /** As with OpenRefine, what lies past the widths is one more field. */
  static ColumnPositions of(List<Long> widths) {
    var gutters = new ArrayList<Gutter>();
    long end = 0;
    for (long width : widths) {
      end = Math.min(Integer.MAX_VALUE, end + Math.min(Integer.MAX_VALUE, width));
      gutters.add(new Gutter((int) end, (int) end));
    }
    return new ColumnPositions(gutters);
  }

  /** Cuts wherever no line has any text. */
  static ColumnPositions through(List<String> lines) {
    BitSet occupied = occupied(lines);
    var gutters = new ArrayList<Gutter>();
    int from = occupied.nextClearBit(Math.max(0, occupied.nextSetBit(0)));
    for (int to; (to = occupied.nextSetBit(from)) >= 0; from = occupied.nextClearBit(to)) {
      gutters.add(new Gutter(from, to));
    }
    return new ColumnPositions(gutters);
  }

  /**
   * As {@link #through}, but a single space is no cut if the header or the rows have nothing after
   * it. It then stands inside a name such as {@code first name}, or inside a date and time.
   */
  static ColumnPositions under(String header, List<String> rows) {
    var lines = new ArrayList<>(rows);
    lines.add(header);
    BitSet all = occupied(lines);
    BitSet above = occupied(List.of(header));
    BitSet below = rows.isEmpty() ? above : occupied(rows);
    var gutters = new ArrayList<>(through(lines).gutters);
    gutters.removeIf(
        gutter -> {
          int end = all.nextClearBit(gutter.to);
          return gutter.to - gutter.from == 1
              && (above.get(gutter.to, end).isEmpty() || below.get(gutter.to, end).isEmpty());
        });
    return new ColumnPositions(gutters);
  }

  int fields() {
    return gutters.size() + 1;
  }

  /** The widths of all fields but the last. */
  List<Integer> widths() {
    var widths = new ArrayList<Integer>();
    int start = 0;
    for (Gutter gutter : gutters) {
      widths.add(gutter.to - start);
      start = gutter.to;
    }
    return widths;
  }

  /**
   * Replaces the fields with those of a line, without their padding.
   *
   * @return false if a cut that was found, not given, went through a word
   */
  boolean cut(String line, List<@Nullable String> fields) {
    int[] text = line.codePoints().toArray();
    fields.clear();
    boolean clean = true;
    int start = 0;
    for (Gutter gutter : gutters) {
      int end = gutter.cutIn(text);
      clean &= gutter.from == gutter.to || !splitsWord(text, end);
      fields.add(field(text, start, end));
      start = end;
    }
    fields.add(field(text, start, text.length));
    return clean;
  }

  private static @Nullable String field(int[] text, int from, int to) {
    String field = Whitespace.trim(new String(text, from, to - from));
    return field.isEmpty() ? null : field;
  }

  private static boolean splitsWord(int[] text, int at) {
    return at < text.length && !isSpace(text[at - 1]) && !isSpace(text[at]);
  }

  private static boolean isSpace(int character) {
    return Character.isBmpCodePoint(character) && Whitespace.is((char) character);
  }

  private static BitSet occupied(List<String> lines) {
    var occupied = new BitSet();
    for (String line : lines) {
      int[] text = line.codePoints().toArray();
      for (int at = 0; at < text.length; at++) {
        if (!isSpace(text[at])) {
          occupied.set(at);
        }
      }
    }
    return occupied;
  }

  /** The positions between two fields that were blank in every sampled line. */
  record Gutter(int from, int to) implements Serializable {
    /**
     * Where to cut a line: at the end of the gutter, or before a right-aligned number that reaches
     * into it.
     */
    int cutIn(int[] text) {
      if (to >= text.length) {
        return text.length;
      }
      int start = to;
      while (start > from && !isSpace(text[start - 1])) {
        start--;
      }
      if (start == to || start == from || isSpace(text[to])) {
        return to;
      }
      String word = new String(text, start, to + 1 - start).replace(",", "");
      return Numbers.parse(word + "0") != null ? start : to;
    }
  }
}
