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

/** Separated values. The two formats differ only in the separator that they write. */
public record CsvFormat(String name, char separator, List<String> extensions)
    implements Importer, Exporter {
  public static final CsvFormat CSV = new CsvFormat("csv", ',', List.of("csv"));
  public static final CsvFormat TSV = new CsvFormat("tsv", '\t', List.of("tsv", "tab"));

  public static final FormatOption QUOTE =
      new FormatOption(
          "--quote CHARACTER", "what encloses a field; `none` if quotes are ordinary text");
  public static final FormatOption ESCAPE =
      new FormatOption(
          "--escape CHARACTER",
          "what stands before a quote inside quotes; `backslash`, or `none` if nothing does");
  public static final FormatOption HEADER_LINES =
      new FormatOption("--header-lines N", "join this many rows into the column names");

  @Override
  public List<FormatOption> loadOptions() {
    return List.of(
        SharedOptions.SEPARATOR,
        QUOTE,
        ESCAPE,
        SharedOptions.ENCODING,
        SharedOptions.HEADER_ROW,
        HEADER_LINES,
        SharedOptions.NO_HEADER);
  }

  /** How many columns a text has as separated values, or 1 if its rows do not agree. */
  public static int columns(TextFile text) {
    return Layout.columns(text);
  }

  @Override
  public Loaded load(Engine engine, Source source, LoadOptions options) {
    return new CsvLoader(engine, Layout.find(source, options), options).load();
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
