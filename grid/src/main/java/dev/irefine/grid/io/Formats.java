package dev.irefine.grid.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Compression;
import dev.irefine.grid.format.Database;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.Format;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.PastedSource;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.csv.CsvFormat;
import dev.irefine.grid.format.document.HtmlFormat;
import dev.irefine.grid.format.document.MarkdownFormat;
import dev.irefine.grid.format.excel.XlsFormat;
import dev.irefine.grid.format.excel.XlsxFormat;
import dev.irefine.grid.format.json.JsonFormat;
import dev.irefine.grid.format.lines.FixedFormat;
import dev.irefine.grid.format.lines.LinesFormat;
import dev.irefine.grid.format.ods.OdsFormat;
import dev.irefine.grid.format.parquet.ParquetFormat;
import dev.irefine.grid.format.sql.SqlFormat;
import dev.irefine.grid.format.xml.XmlFormat;
import dev.irefine.grid.platform.hbase.HBase;
import dev.irefine.grid.platform.rdf.RdfFormat;
import dev.irefine.grid.platform.sequence.SequenceFormat;
import dev.irefine.grid.source.Addresses;
import dev.irefine.grid.source.DownloadOptions;
import dev.irefine.grid.source.LocalFiles;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Loads and exports files in any known format. A new format needs one entry in {@link #ALL}. */
public final class Formats {
  private static final List<Format> ALL =
      List.of(
          CsvFormat.CSV,
          CsvFormat.TSV,
          new XlsxFormat(),
          new XlsFormat(),
          new OdsFormat(),
          new ParquetFormat(),
          new HtmlFormat(),
          new MarkdownFormat(),
          new SqlFormat(),
          new FixedFormat(),
          new LinesFormat(),
          JsonFormat.JSON,
          JsonFormat.LINES,
          new XmlFormat(),
          SequenceFormat.FORMAT,
          RdfFormat.TURTLE,
          RdfFormat.N_TRIPLES);

  static final List<Database> DATABASES = List.of(HBase.DATABASE);
  static final Catalogue<Importer> IMPORTERS = Catalogue.of(Importer.class, ALL);
  static final Catalogue<Exporter> EXPORTERS = Catalogue.of(Exporter.class, ALL);

  private Formats() {}

  /** What {@code --format} takes in a load. */
  public static List<String> loadNames() {
    return IMPORTERS.names();
  }

  /** What {@code --format} takes in an export. */
  public static List<String> exportNames() {
    return EXPORTERS.names();
  }

  /** Every option that some load takes. */
  public static List<FormatOption> loadOptions() {
    return Stream.of(
            Stream.of(SharedOptions.COMMON, List.of(Loading.FILES, Loading.FILE_COLUMN)),
            IMPORTERS.formats().stream().map(Importer::loadOptions),
            DATABASES.stream().map(Database::loadOptions),
            Stream.of(DownloadOptions.ALL))
        .flatMap(lists -> lists.flatMap(List::stream))
        .distinct()
        .toList();
  }

  /** From a file, a folder, or the files that a pattern matches. */
  public static Loaded load(Engine engine, Path path, LoadOptions options) {
    return loading(
        "\"" + path + "\"",
        options,
        () -> new Loading(engine, options).found(LocalFiles.find(path)));
  }

  /** From the web, a database, or a file system of Hadoop's. */
  public static Loaded loadAddress(Engine engine, String address, LoadOptions options) {
    return loading(
        Addresses.shown(address), options, () -> new Loading(engine, options).address(address));
  }

  public static Loaded loadText(Engine engine, String pasted, LoadOptions options) {
    var source = new PastedSource(pasted);
    return loading(
        source.label(),
        options,
        () -> new Loading(engine, options.encoding("UTF-8")).file(source, "pasted"));
  }

  /** The options of their own that formats take for an export. */
  public static List<FormatOption> exportOptions() {
    return EXPORTERS.formats().stream()
        .flatMap(format -> format.exportOptions().stream())
        .distinct()
        .toList();
  }

  /** The format that {@code --format}, or else the name of the file, calls for. */
  public static Exporter exporter(Path file, ExportOptions options) {
    try {
      return options
          .givenFormat()
          .map(EXPORTERS::named)
          .or(() -> EXPORTERS.forFile(Compression.plainName(file.toString())))
          .orElseThrow(
              () -> EXPORTERS.unknown("its extension names no format that can be written"));
    } catch (Refusal refusal) {
      throw refusal.during("export \"" + file + "\"");
    }
  }

  /** Writes the grid's live rows to a file that appears whole or not at all. */
  public static Exported export(GridState grid, Path file, ExportOptions options) {
    return export(grid, exporter(file, options), file, options);
  }

  public static Exported export(GridState grid, Exporter format, Path file, ExportOptions options) {
    try {
      return Exports.write(grid, format, file, options);
    } catch (Refusal refusal) {
      throw refusal.during("export \"" + file + "\"");
    }
  }

  private static Loaded loading(String label, LoadOptions options, Supplier<Loaded> work) {
    try {
      Loaded loaded = work.get();
      return options.has(SharedOptions.GUESS_TYPES) ? TypeGuess.apply(loaded) : loaded;
    } catch (Refusal refusal) {
      throw refusal.during("load " + label);
    }
  }
}
