package dev.irefine.grid.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Compression;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.FileSource;
import dev.irefine.grid.format.Format;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.PastedSource;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.csv.CsvFormat;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Loads and exports files in any known format. A new format needs one entry in {@link #ALL}. */
public final class Formats {
  private static final List<Format> ALL = List.of(CsvFormat.CSV, CsvFormat.TSV);

  private Formats() {}

  /** What {@code --format} accepts. */
  public static List<String> names() {
    return ALL.stream().map(Format::name).toList();
  }

  /** A file whose extension names no format is read as separated values. */
  public static Loaded load(Engine engine, Path file, LoadOptions options) {
    return load(engine, FileSource.open(file), byExtension(file).orElse(CsvFormat.CSV), options);
  }

  public static Loaded loadText(Engine engine, String pasted, LoadOptions options) {
    return load(engine, new PastedSource(pasted), CsvFormat.CSV, options.encoding("UTF-8"));
  }

  /** The options of their own that formats take for an export. */
  public static List<FormatOption> exportOptions() {
    return ALL.stream().flatMap(format -> format.exportOptions().stream()).distinct().toList();
  }

  /** Writes the grid's live rows to a file that appears whole or not at all. */
  public static Exported export(GridState grid, Path file, ExportOptions options) {
    try {
      Format format =
          options
              .givenFormat()
              .map(Formats::byName)
              .or(() -> byExtension(Path.of(Compression.plainName(file.toString()))))
              .orElseThrow(() -> unknown("its extension names no format"));
      return Exports.write(grid, format, file, options);
    } catch (Refusal refusal) {
      throw refusal.during("export \"" + file + "\"");
    }
  }

  private static Loaded load(Engine engine, Source source, Format presumed, LoadOptions options) {
    try {
      Format format = options.givenFormat().map(Formats::byName).orElse(presumed);
      return format.load(engine, source, options);
    } catch (Refusal refusal) {
      throw refusal.during("load " + source.label());
    }
  }

  private static Format byName(String name) {
    return ALL.stream()
        .filter(format -> format.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> unknown("there is no format \"" + name + "\""));
  }

  private static Optional<Format> byExtension(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return ALL.stream()
        .filter(format -> format.extensions().stream().anyMatch(end -> name.endsWith("." + end)))
        .findFirst();
  }

  private static Refusal unknown(String reason) {
    return new Refusal(
        "choose a format", reason + ". Give --format one of: " + String.join(", ", names()) + ".");
  }
}
