package dev.irefine.grid.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Database;
import dev.irefine.grid.format.FileSource;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.csv.CsvFormat;
import dev.irefine.grid.spark.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One {@code %load}: finds what reads the source, and checks that the options suit it. */
record Loading(Engine engine, LoadOptions options) {
  static List<FormatOption> allOptions() {
    return Stream.of(
            Stream.of(SharedOptions.COMMON),
            Formats.IMPORTERS.formats().stream().map(Importer::loadOptions),
            Formats.DATABASES.stream().map(Database::loadOptions))
        .flatMap(lists -> lists.flatMap(List::stream))
        .distinct()
        .toList();
  }

  Loaded file(Path file) {
    return source(FileSource.open(file), file.toString());
  }

  Loaded address(String address) {
    try {
      String scheme = address.substring(0, address.indexOf(':'));
      Database database =
          Formats.DATABASES.stream()
              .filter(each -> each.scheme().equalsIgnoreCase(scheme))
              .findFirst()
              .orElseThrow(() -> new Refusal("load", "nothing reads " + scheme + ". Name a file."));
      requireOnly(database.loadOptions(), database.scheme());
      return database.load(engine, address, options);
    } catch (Refusal refusal) {
      throw refusal.during("load " + address);
    }
  }

  Loaded source(Source source, String name) {
    try {
      Importer format =
          options
              .text(SharedOptions.FORMAT)
              .map(Formats.IMPORTERS::named)
              .or(
                  () ->
                      Formats.IMPORTERS.formats().stream()
                          .filter(each -> each.recognises(source))
                          .findFirst())
              .or(() -> Formats.IMPORTERS.forFile(name))
              .orElse(CsvFormat.CSV);
      requireOnly(format.loadOptions(), format.name());
      return format.load(engine, source, options);
    } catch (Refusal refusal) {
      throw refusal.during("load " + source.label());
    }
  }

  private void requireOnly(List<FormatOption> taken, String format) {
    for (FormatOption option : options.given().keySet()) {
      if (!taken.contains(option) && !SharedOptions.COMMON.contains(option)) {
        throw new Refusal(
            "load",
            "%s does not apply to the format %s. Leave it out, or choose another --format."
                .formatted(option.name(), format));
      }
    }
  }
}
