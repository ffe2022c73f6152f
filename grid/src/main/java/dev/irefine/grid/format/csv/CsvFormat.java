package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Format;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** Separated values. The two formats differ only in the separator that they presume. */
public record CsvFormat(String name, char separator, List<String> extensions) implements Format {
  public static final Format CSV = new CsvFormat("csv", ',', List.of("csv"));
  public static final Format TSV = new CsvFormat("tsv", '\t', List.of("tsv", "tab"));

  @Override
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    return new CsvLoader(engine, Layout.find(source, options, separator), options).load();
  }

  @Override
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    return CsvExport.write(grid, draft, separator, options);
  }

  @Override
  public List<FormatOption> exportOptions() {
    return CsvExport.OPTIONS;
  }

  @Override
  public boolean writesText() {
    return true;
  }
}
