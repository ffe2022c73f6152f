package dev.irefine.grid.format.parquet;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.stream.StreamedTable;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** Typed columns in row groups, which tasks read and write in parallel. */
public record ParquetFormat() implements Importer, Exporter {
  @Override
  public String name() {
    return "parquet";
  }

  @Override
  public List<String> extensions() {
    return List.of("parquet", "pq");
  }

  @Override
  public List<FormatOption> loadOptions() {
    return List.of();
  }

  @Override
  public List<FormatOption> exportOptions() {
    return List.of(ExportOptions.CODEC);
  }

  /** A text may start with the same four letters, but will hardly end with them too. */
  @Override
  public boolean recognises(Source source) {
    return new SourceFile(source).isFramedBy(SourceFile.PLAIN);
  }

  /** A row of nulls is a row that somebody stored, and not the padding that text files have. */
  @Override
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    return new StreamedTable(engine, options.keepBlankRows(), "Parquet")
        .named(RowGroups.cut(new SourceFile(source), engine.cores()));
  }

  @Override
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    return ParquetExport.write(grid, draft, options.text(ExportOptions.CODEC).orElse("snappy"));
  }
}
