package dev.irefine.connectors.sequence;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.common.ByteEncoding;
import dev.irefine.formats.export.CellText;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.vector.TextVector;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a block, whose columns are the layout's, into keys and values. */
record RecordEncoder(
    SequenceLayout layout, ValueType type, RowBlock block, ExportWarnings exportWarnings) {
  private static final ExportWarnings.Kind BLANK_KEY =
      new ExportWarnings.Kind("row", "The key is blank in {}.");

  /** The classes that a value can have. */
  enum ValueType {
    TEXT,
    BYTES,
    MAP;

    Class<? extends Writable> writable() {
      return switch (this) {
        case TEXT -> Text.class;
        case BYTES -> BytesWritable.class;
        case MAP -> MapWritable.class;
      };
    }
  }

  static ValueType keyType(SequenceLayout layout) {
    return layout.encodings().byColumn().containsKey(layout.key())
        ? ValueType.BYTES
        : ValueType.TEXT;
  }

  Writable key(int row) {
    Object cell = cell(row, layout.columns().indexOf(layout.key()));
    if (Cells.isBlank(cell)) {
      exportWarnings.add(BLANK_KEY);
    }
    return single(layout.key(), cell, keyType(layout));
  }

  Writable value(int row) {
    if (!layout.hasWholeRows()) {
      return single(layout.value(), cell(row, layout.columns().indexOf(layout.value())), type);
    } else if (type == ValueType.MAP) {
      var map = new MapWritable();
      forEachOther(row, (column, cell) -> map.put(new Text(column), typed(cell)));
      return map;
    }
    ObjectNode json = JsonFields.object();
    forEachOther(row, (column, cell) -> json.set(column, CellJson.write(cell)));
    var text = new Text(json.toString());
    return type == ValueType.TEXT ? text : new BytesWritable(text.getBytes(), text.getLength());
  }

  /** Visits each non-null cell of a row, except the key. */
  private void forEachOther(int row, BiConsumer<String, Object> visitor) {
    for (int i = 0; i < layout.columns().size(); i++) {
      String column = layout.columns().get(i);
      Object cell = column.equals(layout.key()) ? null : cell(row, i);
      if (cell != null) {
        visitor.accept(column, cell);
      }
    }
  }

  private Writable single(String column, @Nullable Object cell, ValueType as) {
    if (as == ValueType.TEXT) {
      return new Text(Cells.label(cell));
    }
    ByteEncoding encoding = layout.encodings().of(column);
    byte[] bytes = cell == null || Cells.isBlank(cell) ? new byte[0] : encoding.encode(cell);
    if (bytes == null) {
      throw new Refusal(
          "export",
          "%s holds \"%s\", which is not of the type %s. Correct it, or change --binary."
              .formatted(column, StringUtils.abbreviate(Cells.label(cell), 60), encoding.label()));
    }
    return new BytesWritable(bytes);
  }

  private @Nullable Object cell(int row, int column) {
    Object cell = block.cell(row, column);
    if (cell instanceof String text && TextVector.hasLoneSurrogate(text)) {
      throw CellText.halfCharacter(block.place(row));
    }
    return cell;
  }

  private static Writable typed(Object cell) {
    if (cell instanceof Long number) {
      return new LongWritable(number);
    } else if (cell instanceof Double number) {
      return new DoubleWritable(number);
    }
    return cell instanceof Boolean flag ? new BooleanWritable(flag) : new Text(Cells.label(cell));
  }
}
