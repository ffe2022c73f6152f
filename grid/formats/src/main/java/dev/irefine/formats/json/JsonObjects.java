package dev.irefine.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TextExport;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes each row as an object on one line, with a member for every column. Text stays in UTF-8
 * throughout.
 */
record JsonObjects(List<String> names) implements TextExport.RowsWriter {
  private static final JsonFactory GENERATORS =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();
  private static final ExportWarnings.Kind ERROR =
      new ExportWarnings.Kind(
          "cell", "JSON has no errors, so the message was written as text in {}.");
  private static final ExportWarnings.Kind NOT_FINITE =
      new ExportWarnings.Kind(
          "cell", "JSON has no NaN or Infinity, so that word was written as text in {}.");

  @Override
  public void write(
      RowBlock block, String separator, OutputStream out, ExportWarnings exportWarnings)
      throws IOException {
    List<SerializableString> keys = names.stream().map(JsonObjects::key).toList();
    BitSet rows = block.rows();
    try (JsonGenerator json = GENERATORS.createGenerator(out)) {
      json.setRootValueSeparator(new SerializedString(separator));
      var writer = new RowWriter(json, keys, block, exportWarnings);
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        writer.write(row);
      }
    }
  }

  private static SerializableString key(String name) {
    if (TextVector.hasLoneSurrogate(name)) {
      throw CellText.halfCharacter("the header");
    }
    return new SerializedString(name);
  }

  private record RowWriter(
      JsonGenerator json,
      List<SerializableString> keys,
      RowBlock block,
      ExportWarnings exportWarnings) {
    void write(int row) throws IOException {
      json.writeStartObject();
      for (int column = 0; column < keys.size(); column++) {
        json.writeFieldName(keys.get(column));
        Vector cells = block.columns().get(column);
        if (cells instanceof TextVector texts) {
          writeText(texts, row);
        } else if (cells instanceof DictionaryVector dictionary
            && dictionary.entries() instanceof TextVector texts) {
          writeText(texts, dictionary.codes()[row]);
        } else {
          writeCell(cells.get(row), row);
        }
      }
      json.writeEndObject();
    }

    private void writeText(TextVector texts, int index) throws IOException {
      int length = texts.end(index) - texts.start(index);
      if (length == 0 && texts.isNull(index)) {
        json.writeNull();
      } else {
        json.writeUTF8String(texts.utf8(), texts.start(index), length);
      }
    }

    private void writeCell(@Nullable Object cell, int row) throws IOException {
      if (cell == null) {
        json.writeNull();
      } else if (cell instanceof Boolean flag) {
        json.writeBoolean(flag);
      } else if (cell instanceof Long whole) {
        json.writeNumber(whole.longValue());
      } else if (cell instanceof Double number && Double.isFinite(number)) {
        json.writeNumber(CellText.of(number));
      } else {
        exportWarnings.add(ERROR, cell instanceof CellError ? 1 : 0);
        exportWarnings.add(NOT_FINITE, cell instanceof Double ? 1 : 0);
        writeLabel(Cells.label(cell), row);
      }
    }

    private void writeLabel(String label, int row) throws IOException {
      byte[] utf8 = TextVector.encode(label);
      if (utf8 == null) {
        throw CellText.halfCharacter(block.place(row));
      }
      json.writeUTF8String(utf8, 0, utf8.length);
    }
  }
}
