package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.SpreadsheetFormulas;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Utf8List;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One block of a column as finished fields. Each entry of a dictionary is encoded once, and text
 * that needs no quotes is not copied.
 */
final class EncodedColumn {
  private final char @Nullable [] codes;
  private final BitSet formulas = new BitSet();
  private final BitSet damaged = new BitSet();
  private final BitSet errors = new BitSet();
  private final TextVector fields;
  private final byte[] utf8;
  private int longest;

  EncodedColumn(Vector cells, Quoting quoting) {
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
    TextVector labels = entries instanceof TextVector text ? text : labels(entries);
    markFormulas(labels);
    fields = quoting.fields(labels, formulas);
    // In a short dictionary most entries lie near the end, where a copy would take the slow path.
    utf8 =
        codes == null
            ? fields.utf8()
            : Arrays.copyOf(fields.utf8(), fields.utf8().length + Bytes.STRIDE);
    for (int entry = 0; entry < fields.size(); entry++) {
      longest = Math.max(longest, fields.end(entry) - fields.start(entry));
    }
  }

  /** The length of its longest field. */
  int longest() {
    return longest;
  }

  /** Writes a row's field, and returns its end. The target needs the room of {@link Bytes#copy}. */
  int write(int row, byte[] target, int at) {
    int entry = entry(row);
    int start = fields.start(entry);
    return Bytes.copy(utf8, start, target, at, fields.end(entry) - start);
  }

  /** The given rows that hold text that a spreadsheet would run. */
  BitSet formulas(BitSet rows) {
    return holding(formulas, rows);
  }

  /** The given rows that hold half of a surrogate pair, which UTF-8 cannot write. */
  BitSet damaged(BitSet rows) {
    return holding(damaged, rows);
  }

  BitSet errors(BitSet rows) {
    return holding(errors, rows);
  }

  private BitSet holding(BitSet entries, BitSet rows) {
    var found = new BitSet();
    if (!entries.isEmpty()) {
      rows.stream().filter(row -> entries.get(entry(row))).forEach(found::set);
    }
    return found;
  }

  private int entry(int row) {
    return codes == null ? row : codes[row];
  }

  private TextVector labels(Vector entries) {
    var labels = new Utf8List(entries.size(), entries.size() * Long.BYTES);
    for (int entry = 0; entry < entries.size(); entry++) {
      Object cell = entries.get(entry);
      String label = CellText.of(cell);
      if (cell instanceof CellError) {
        errors.set(entry);
      }
      if (TextVector.hasLoneSurrogate(label)) {
        damaged.set(entry);
      }
      byte[] encoded = label.getBytes(UTF_8);
      labels.add(encoded, 0, encoded.length);
    }
    return labels.toVector(new BitSet());
  }

  private void markFormulas(TextVector labels) {
    for (int entry = 0; entry < labels.size(); entry++) {
      if (SpreadsheetFormulas.isFormula(labels.utf8(), labels.start(entry), labels.end(entry))) {
        formulas.set(entry);
      }
    }
  }
}
