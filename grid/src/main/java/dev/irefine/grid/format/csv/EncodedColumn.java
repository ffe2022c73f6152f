package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.format.Formulas;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.DictionaryVector;
import dev.irefine.grid.vector.TextVector;
import dev.irefine.grid.vector.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One block of a column as finished fields. Each entry of a dictionary is encoded once. */
final class EncodedColumn {
  private static final byte QUOTE = '"';

  private final Quoting quoting;
  private final boolean[] special;
  private final char @Nullable [] codes;
  private final int[] offsets;
  private final BitSet formulas = new BitSet();
  private final BitSet damaged = new BitSet();
  private byte[] bytes;
  private int size;

  EncodedColumn(Vector cells, Quoting quoting) {
    this.quoting = quoting;
    this.special = quoting.specialBytes();
    Vector entries = cells;
    if (cells instanceof DictionaryVector dictionary) {
      entries = dictionary.entries();
      codes = dictionary.codes();
    } else if (cells instanceof ConstantVector constant) {
      entries = new ConstantVector(constant.cell(), 1);
      codes = new char[cells.size()];
    } else {
      codes = null;
    }
    offsets = new int[entries.size() + 1];
    bytes = new byte[entries instanceof TextVector text ? text.utf8().length + 64 : 64];
    encode(entries);
  }

  void write(int row, ByteSink out) throws IOException {
    int entry = entry(row);
    out.write(bytes, offsets[entry], offsets[entry + 1]);
  }

  /** How many of the rows hold text that a spreadsheet would run. */
  long formulas(BitSet rows) {
    return count(formulas, rows);
  }

  /** How many of the rows hold half of a surrogate pair, which UTF-8 cannot write. */
  long damaged(BitSet rows) {
    return count(damaged, rows);
  }

  private long count(BitSet entries, BitSet rows) {
    return entries.isEmpty() ? 0 : rows.stream().filter(row -> entries.get(entry(row))).count();
  }

  private int entry(int row) {
    return codes == null ? row : codes[row];
  }

  private void encode(Vector entries) {
    for (int entry = 0; entry < entries.size(); entry++) {
      if (entries instanceof TextVector text) {
        add(entry, text.utf8(), text.start(entry), text.end(entry));
      } else {
        add(entry, Cells.label(entries.get(entry)));
      }
    }
  }

  private void add(int entry, String label) {
    byte[] utf8 = label.getBytes(UTF_8);
    if (TextVector.hasLoneSurrogate(label)) {
      damaged.set(entry);
    }
    add(entry, utf8, 0, utf8.length);
  }

  private void add(int entry, byte[] utf8, int from, int to) {
    boolean formula = Formulas.isFormula(utf8, from, to);
    if (formula) {
      formulas.set(entry);
    }
    boolean neutralised = formula && quoting.neutralisesFormulas();
    if (neutralised || needsQuotes(utf8, from, to)) {
      addQuoted(utf8, from, to, neutralised);
    } else {
      reserve(to - from);
      System.arraycopy(utf8, from, bytes, size, to - from);
      size += to - from;
    }
    offsets[entry + 1] = size;
  }

  private boolean needsQuotes(byte[] utf8, int from, int to) {
    for (int at = from; at < to; at++) {
      if (special[utf8[at] & 0xFF]) {
        return true;
      }
    }
    return from == to && quoting.alone();
  }

  private void addQuoted(byte[] utf8, int from, int to, boolean neutralised) {
    reserve(2L * (to - from) + 3);
    bytes[size++] = QUOTE;
    if (neutralised) {
      bytes[size++] = '\'';
    }
    for (int at = from; at < to; at++) {
      if (utf8[at] == QUOTE) {
        bytes[size++] = QUOTE;
      }
      bytes[size++] = utf8[at];
    }
    bytes[size++] = QUOTE;
  }

  private void reserve(long more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.toIntExact(size + more + size / 2));
    }
  }
}
