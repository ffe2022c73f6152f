package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.text.Bytes;
import dev.irefine.model.vector.TextVector;
import java.io.Serializable;
import java.util.BitSet;

/**
 * How cells become fields.
 *
 * @param alone whether the field may be all that a reader sees of a line. It is then quoted if it
 *     is empty or has any usual separator, so that it is neither skipped nor cut by a wrong guess
 */
record Quoting(char separator, boolean alone, boolean neutralisesFormulas) implements Serializable {
  private static final byte QUOTE = '"';

  /**
   * The labels as fields: the same vector if none needs quotes.
   *
   * @param formulas those that a spreadsheet would run
   */
  TextVector fields(TextVector labels, BitSet formulas) {
    BitSet neutralised = neutralisesFormulas ? formulas : new BitSet();
    BitSet quoted = needingQuotes(labels);
    quoted.or(neutralised);
    if (quoted.isEmpty()) {
      return labels;
    }
    long room = quoted.stream().mapToLong(i -> labels.end(i) - labels.start(i) + 3L).sum();
    var utf8 = new byte[Math.toIntExact(labels.utf8().length + room)];
    var offsets = new int[labels.size() + 1];
    for (int i = 0; i < labels.size(); i++) {
      offsets[i + 1] =
          quoted.get(i)
              ? putQuoted(labels, i, neutralised.get(i), utf8, offsets[i])
              : put(labels, i, utf8, offsets[i]);
    }
    return new TextVector(utf8, offsets, new BitSet());
  }

  /** One search runs through all the labels, since a loop for each would cost more to end. */
  private BitSet needingQuotes(TextVector labels) {
    boolean[] special = specialBytes();
    var quoted = new BitSet();
    int next = find(special, labels.utf8(), 0);
    for (int i = 0; i < labels.size(); i++) {
      if (next < labels.end(i)) {
        quoted.set(i);
        next = find(special, labels.utf8(), labels.end(i));
      } else if (alone && labels.start(i) == labels.end(i)) {
        quoted.set(i);
      }
    }
    return quoted;
  }

  private static int find(boolean[] wanted, byte[] bytes, int from) {
    for (int at = from; at < bytes.length; at++) {
      if (wanted[bytes[at] & 0xFF]) {
        return at;
      }
    }
    return bytes.length;
  }

  /** Returns where the field ends, as does {@link #putQuoted}. */
  private static int put(TextVector labels, int index, byte[] target, int at) {
    int length = labels.end(index) - labels.start(index);
    Bytes.copy(labels.utf8(), labels.start(index), target, at, length);
    return at + length;
  }

  private static int putQuoted(
      TextVector labels, int index, boolean neutralised, byte[] target, int at) {
    byte[] utf8 = labels.utf8();
    int end = at;
    target[end++] = QUOTE;
    if (neutralised) {
      target[end++] = '\'';
    }
    for (int i = labels.start(index); i < labels.end(index); i++) {
      if (utf8[i] == QUOTE) {
        target[end++] = QUOTE;
      }
      target[end++] = utf8[i];
    }
    target[end++] = QUOTE;
    return end;
  }

  /** By byte, whether it calls for quotes. A longer separator is known by its first byte. */
  private boolean[] specialBytes() {
    var special = new boolean[256];
    ("\"\r\n" + (alone ? Separators.USUAL : "")).chars().forEach(c -> special[c] = true);
    special[separatorBytes()[0] & 0xFF] = true;
    return special;
  }

  byte[] separatorBytes() {
    return String.valueOf(separator).getBytes(UTF_8);
  }
}
