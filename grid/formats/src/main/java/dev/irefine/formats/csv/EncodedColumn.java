package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.SpreadsheetFormulas;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Utf8List;
import dev.irefine.model.vector.Vector;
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
  }

  void appendTo(Utf8List line, int row) {
    int entry = entry(row);
    line.append(fields.utf8(), fields.start(entry), fields.end(entry));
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
      byte[] utf8 = label.getBytes(UTF_8);
      labels.add(utf8, 0, utf8.length);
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
