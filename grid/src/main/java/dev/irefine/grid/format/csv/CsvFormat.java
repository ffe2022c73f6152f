package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.text.TextFile;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** Separated values. The two formats differ only in the separator that they presume. */
public record CsvFormat(String name, char separator, List<String> extensions)
    implements Importer, Exporter {
  public static final CsvFormat CSV = new CsvFormat("csv", ',', List.of("csv"));
  public static final CsvFormat TSV = new CsvFormat("tsv", '\t', List.of("tsv", "tab"));

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(
        SharedOptions.SEPARATOR,
        SharedOptions.ENCODING,
        SharedOptions.HEADER_ROW,
        SharedOptions.NO_HEADER);
  }

  /** Whether a text whose name says nothing is likely of separated values. */
  public static boolean fits(TextFile text) {
    return Layout.isEvident(text);
  }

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
