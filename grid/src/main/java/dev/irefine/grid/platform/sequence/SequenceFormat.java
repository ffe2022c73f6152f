package dev.irefine.grid.platform.sequence;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.platform.Keys;
import dev.irefine.grid.platform.Packings;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** A row is a record: one column is its key, and one or all of the others are its value. */
public final class SequenceFormat implements Importer, Exporter {
  public static final SequenceFormat FORMAT = new SequenceFormat();

  static final FormatOption VALUE =
      new FormatOption(
          "--value COLUMN", "SequenceFile: this cell alone as the value, not the whole row");
  static final FormatOption VALUE_TYPE =
      new FormatOption(
          "--value-type text|bytes|map",
          "SequenceFile: values as Text, BytesWritable or MapWritable");

  /** The last byte is the version of the format. */
  static final String SIGNATURE = "SEQ\6";

  private SequenceFormat() {}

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
    return List.of(Keys.OPTION, Packings.OPTION);
  }

  @Override
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    return SequenceLoad.run(engine, source, options);
  }

  @Override
  public List<FormatOption> exportOptions() {
    return List.of(Keys.OPTION, VALUE, VALUE_TYPE, Packings.OPTION, ExportOptions.CODEC);
  }

  @Override
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    return SequenceExport.of(grid, options).write(grid, draft);
  }
}
