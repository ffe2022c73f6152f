package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Utf8List;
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
   * @param formulas the labels that a spreadsheet would run
   */
  TextVector fields(TextVector labels, BitSet formulas) {
    BitSet neutralised = neutralisesFormulas ? formulas : new BitSet();
    BitSet quoted = needingQuotes(labels);
    quoted.or(neutralised);
    if (quoted.isEmpty()) {
      return labels;
    }
    long room = quoted.stream().mapToLong(i -> labels.end(i) - labels.start(i) + 3L).sum();
    var fields = new Utf8List(labels.size(), Math.toIntExact(labels.utf8().length + room));
    for (int i = 0; i < labels.size(); i++) {
      if (quoted.get(i)) {
        addQuoted(fields, labels, i, neutralised.get(i));
      } else {
        fields.add(labels.utf8(), labels.start(i), labels.end(i));
      }
    }
    return fields.toVector(new BitSet());
  }

  /** One search runs through all the labels, which is faster than a short loop for each. */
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

  private static void addQuoted(
      Utf8List fields, TextVector labels, int index, boolean neutralised) {
    byte[] utf8 = labels.utf8();
    fields.append(QUOTE);
    if (neutralised) {
      fields.append((byte) '\'');
    }
    int from = labels.start(index);
    for (int at = from; at < labels.end(index); at++) {
      if (utf8[at] == QUOTE) {
        // The next piece starts with the same quote, which doubles it.
        fields.append(utf8, from, at + 1);
        from = at;
      }
    }
    fields.append(utf8, from, labels.end(index));
    fields.append(QUOTE);
    fields.finishString();
  }

  /**
   * For each byte value, whether a field that holds it needs quotes. A longer separator is known by
   * its first byte.
   */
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
