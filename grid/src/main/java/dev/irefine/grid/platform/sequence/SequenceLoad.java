package dev.irefine.grid.platform.sequence;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Phrases;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packings;
import dev.irefine.grid.spark.Engine;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile.Reader;

/** Reads the header on the driver, and cuts the rest into a {@link Split} for each task. */
final class SequenceLoad {
  private static final String VALUE = "value";

  /** A split is as long as a block of rows of this size. */
  private static final long RECORD_BYTES = 256;

  private SequenceLoad() {}

  static Loaded run(Engine engine, Source source, LoadOptions options) {
    if (!source.startsWith(SequenceFormat.SIGNATURE)) {
      throw source.refusal("it does not start as a SequenceFile does. Choose another --format.");
    }
    Header header = header(source, options);
    String key = header.layout.key();
    if (!options.text(Keys.OPTION).orElse(key).equals(key)) {
      throw source.refusal("it names its key \"" + key + "\". Leave out --key, and use %rename.");
    }
    long length = RECORD_BYTES * engine.settings().blockRows();
    List<Split> splits =
        LongStream.iterate(0, start -> start < source.size(), start -> start + length)
            .mapToObj(start -> new Split(source, start, start + length, header.layout))
            .toList();
    Loaded loaded = new StreamedTable(engine, options, header.summary).named(splits);
    if (options.givenLimit().isEmpty()) {
      header.layout.packings().requireAmong(loaded.grid().names());
    }
    return loaded;
  }

  private static Header header(Source source, LoadOptions options) {
    try (Reader reader = SourceInput.reader(source)) {
      Layout layout = Layout.of(reader.getMetadata()).orElseGet(() -> foreign(reader, options));
      if (options.has(Packings.OPTION)) {
        var packings = Packings.parse(options.texts(Packings.OPTION));
        layout = new Layout(layout.columns(), layout.key(), layout.value(), packings);
      }
      String summary =
          "SequenceFile of %s and %s"
              .formatted(
                  reader.getKeyClass().getSimpleName(), reader.getValueClass().getSimpleName());
      return new Header(layout, summary);
    } catch (IOException | RuntimeException e) {
      throw explain(e);
    }
  }

  /** The layout of a file that another program wrote. */
  private static Layout foreign(Reader reader, LoadOptions options) {
    String key = options.text(Keys.OPTION).orElse(Keys.COLUMN);
    var columns = new ArrayList<String>();
    if (reader.getKeyClass() != NullWritable.class) {
      columns.add(key);
    }
    boolean isMap = reader.getValueClass() == MapWritable.class;
    String value = key.equals(VALUE) ? VALUE + "2" : VALUE;
    if (!isMap && reader.getValueClass() != NullWritable.class) {
      columns.add(value);
    }
    return new Layout(columns, key, isMap ? "" : value, Packings.parse(List.of()));
  }

  /** Hadoop meets damage with any kind of exception. */
  static Refusal explain(Exception failure) {
    var missing = ExceptionUtils.throwableOfType(failure, ClassNotFoundException.class);
    if (missing != null) {
      return RecordDecoder.unknownClass(
          String.valueOf(missing.getMessage()).replaceAll("^Class | not found$", ""));
    }
    if (failure instanceof EOFException) {
      return Phrases.damaged(new IOException("it ends too early"));
    }
    return Phrases.damaged(failure instanceof IOException io ? io : new IOException(failure));
  }

  private record Header(Layout layout, String summary) {}
}
