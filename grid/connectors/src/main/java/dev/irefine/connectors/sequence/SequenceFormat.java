package dev.irefine.connectors.sequence;

import dev.irefine.connectors.common.ByteEncodings;
import dev.irefine.connectors.common.KeyOption;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.Importer;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import java.io.IOException;
import java.util.List;

/**
 * Imports and exports Hadoop's SequenceFile. Each row is a record: one column is its key, and one
 * or all of the others are its value.
 */
public record SequenceFormat() implements Importer, Exporter {

  static final FormatOption VALUE =
      new FormatOption(
          "--value COLUMN",
          "SequenceFile: write only this column as the value, instead of the whole row");
  static final FormatOption VALUE_TYPE =
      new FormatOption(
          "--value-type text|bytes|map",
          "SequenceFile: write the values as Text, BytesWritable or MapWritable");

  /** The last byte is the version of the format. */
  static final String SIGNATURE = "SEQ\6";

  @Override
  public String name() {
    return "sequence";
  }

  @Override
  public List<String> extensions() {
    return List.of("seq");
  }

  @Override
  public boolean recognises(Source source) {
    return source.startsWith(SIGNATURE);
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(KeyOption.OPTION, ByteEncodings.OPTION);
  }

  @Override
  public LoadResult load(Engine engine, Source source, LoadOptions options) {
    return SequenceLoad.run(engine, source, options);
  }

  @Override
  public List<FormatOption> exportOptions() {
    return List.of(KeyOption.OPTION, VALUE, VALUE_TYPE, ByteEncodings.OPTION, ExportOptions.CODEC);
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    return SequenceExport.of(grid, options).write(grid, output);
  }
}
