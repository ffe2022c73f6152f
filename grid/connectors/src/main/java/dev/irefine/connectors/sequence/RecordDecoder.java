package dev.irefine.connectors.sequence;

import static java.util.Map.entry;

import dev.irefine.formats.stream.SparseRows;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.Json;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Turns keys and values of Hadoop's standard {@code Writable} classes into rows. */
record RecordDecoder(SequenceLayout layout, SparseRows rows) {
  /** Values are parsed from their text, so that a float of 0.1 stays 0.1 as a double. */
  private static final Map<Class<?>, Function<String, Object>> PRIMITIVES =
      Map.ofEntries(
          entry(ByteWritable.class, Long::valueOf),
          entry(ShortWritable.class, Long::valueOf),
          entry(IntWritable.class, Long::valueOf),
          entry(VIntWritable.class, Long::valueOf),
          entry(LongWritable.class, Long::valueOf),
          entry(VLongWritable.class, Long::valueOf),
          entry(FloatWritable.class, Double::valueOf),
          entry(DoubleWritable.class, Double::valueOf),
          entry(BooleanWritable.class, Boolean::valueOf));

  /**
   * An instance to read into. For safety, only the classes that are known here are ever
   * instantiated.
   */
  static Writable instance(Class<?> type) {
    if (type == NullWritable.class) {
      return NullWritable.get();
    } else if (PRIMITIVES.containsKey(type)
        || type == Text.class
        || type == BytesWritable.class
        || type == MapWritable.class) {
      return ReflectionUtils.newInstance(type.asSubclass(Writable.class), null);
    }
    throw unknownClass(type.getName());
  }

  static Refusal unknownClass(String name) {
    return new Refusal(
        "load",
        "it needs the class %s, which IRefine cannot read. Write the file with Text, BytesWritable, numbers, or a MapWritable of those."
            .formatted(name));
  }

  /** Returns whether more rows are wanted. */
  boolean add(Writable key, Writable value, long position) {
    put(layout.key(), key, position);
    if (!layout.hasWholeRows()) {
      put(layout.value(), value, position);
    } else if (value instanceof MapWritable map) {
      var sorted = new TreeMap<String, Writable>();
      map.forEach((name, each) -> sorted.put(Cells.label(cell("", name, position)), each));
      sorted.forEach((name, each) -> put(besideKey(name), each, position));
    } else {
      Json.parse(Cells.label(cell("", value, position)))
          .forEachEntry((name, each) -> rows.put(name, CellJson.read(each)));
    }
    return rows.endRow();
  }

  private String besideKey(String name) {
    return name.equals(layout.key()) ? "value." + name : name;
  }

  private void put(String column, Writable writable, long position) {
    Object cell = cell(column, writable, position);
    if (cell != null) {
      rows.put(column, cell);
    }
  }

  private @Nullable Object cell(String column, Writable writable, long position) {
    Function<String, Object> primitive = PRIMITIVES.get(writable.getClass());
    if (primitive != null) {
      return primitive.apply(writable.toString());
    } else if (writable instanceof Text text) {
      return decode(column, text.copyBytes(), position);
    } else if (writable instanceof BytesWritable bytes) {
      return decode(column, bytes.copyBytes(), position);
    } else if (writable instanceof NullWritable) {
      return null;
    }
    throw unknownClass(writable.getClass().getName());
  }

  private @Nullable Object decode(String column, byte[] bytes, long position) {
    boolean isNull = bytes.length == 0 && layout.encodings().byColumn().containsKey(column);
    return isNull
        ? null
        : layout.encodings().decode(column, bytes, () -> "near byte " + Words.number(position));
  }
}
