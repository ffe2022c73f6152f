package dev.irefine.grid.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Database;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.Limits;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.source.Allowance;
import dev.irefine.grid.source.Archive;
import dev.irefine.grid.source.Compressor;
import dev.irefine.grid.source.DownloadOptions;
import dev.irefine.grid.source.Fence;
import dev.irefine.grid.source.FileStore;
import dev.irefine.grid.source.Found;
import dev.irefine.grid.source.SpooledSource;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One {@code %load}: takes off layers of packing until it comes to files that some format reads.
 *
 * @param allowance that of the outermost packed file, once within one
 * @param layers how many lie around the present file
 */
record Loading(Engine engine, LoadOptions options, @Nullable Allowance allowance, int layers) {
  static final FormatOption FILES =
      new FormatOption("--files PATTERN", "which files of a folder or an archive, as in *.csv");
  static final FormatOption FILE_COLUMN =
      new FormatOption("--file-column [NAME]", "add each row's file name, in a column `File`");

  Loading(Engine engine, LoadOptions options) {
    this(engine, options, null, 0);
  }

  static Optional<String> fileColumn(LoadOptions options) {
    return options.has(FILE_COLUMN)
        ? Optional.of(options.text(FILE_COLUMN).orElse("File"))
        : Optional.empty();
  }

  Loading with(LoadOptions others) {
    return new Loading(engine, others, allowance, layers);
  }

  Loaded table(Database database, String address) {
    requireOnly(options, database.loadOptions(), database.name());
    return database.load(engine, address, options);
  }

  Loaded files(FileStore store, String address) {
    LoadOptions forFormat = options;
    for (FormatOption option : store.loadOptions()) {
      forFormat = forFormat.without(option);
    }
    return with(forFormat).found(store.find(engine, address, options));
  }

  Loaded found(Found found) {
    if (found instanceof Found.File file) {
      return file(file.source(), file.name());
    }
    return new Batch(
            this,
            found instanceof Found.Folder folder
                ? Pick.tables(folder.members(), "a folder", options)
                : Pick.matches(((Found.Matches) found).members(), options),
            "")
        .load();
  }

  Loaded file(Source source, String name) {
    Optional<Source> fenced = layers < Limits.LAYERS ? Fence.inside(source) : Optional.empty();
    if (fenced.isPresent()) {
      return new Loading(engine, options, allowance, layers + 1)
          .file(fenced.get(), name)
          .from("within a Markdown fence");
    }
    Optional<Compressor> compressor = Compressor.of(source);
    var recognition = new Recognition(source, name, options);
    Optional<Archive> archive = Archive.of(source).filter(any -> recognition.certain().isEmpty());
    if (compressor.isEmpty() && archive.isEmpty()) {
      return table(recognition.format(), source, name);
    } else if (layers == Limits.LAYERS) {
      throw Limits.tooManyLayers();
    }
    Allowance shared = allowance == null ? new Allowance(engine, source) : allowance;
    var inside = new Loading(engine, options, shared, layers + 1);
    if (compressor.isPresent()) {
      return inside.member(compressor.get().unpack(source, shared), name).from(compressor.get());
    }
    Pick pick = Pick.tables(archive.get().members(source, shared), "an archive", options);
    return new Batch(inside, pick, name + "/").load().from(archive.get());
  }

  /** As {@link #file}. Once its table is stored, what was unpacked is not needed. */
  Loaded member(Source source, String name) {
    try {
      return file(source, name);
    } finally {
      if (source instanceof SpooledSource unpacked) {
        unpacked.release();
      }
    }
  }

  private Loaded table(Importer format, Source source, String name) {
    LoadOptions own = options.without(FILE_COLUMN);
    requireOnly(own, format.loadOptions(), format.name());
    Loaded loaded = Totals.noted(format.load(engine, source, own));
    GridState grid = loaded.grid();
    return fileColumn(options)
        .map(column -> new Column(column, grid.rows().constant(name)))
        .map(column -> loaded.with(grid.inserting(grid.columns().size(), column)))
        .orElse(loaded);
  }

  private static void requireOnly(LoadOptions given, List<FormatOption> taken, String format) {
    for (FormatOption option : given.given().keySet()) {
      if (option.equals(FILES)) {
        throw new Refusal("load", "--files applies to a folder or an archive. Leave it out.");
      } else if (DownloadOptions.ALL.contains(option)) {
        throw new Refusal("load", option.name() + " applies to a web address. Leave it out.");
      } else if (!taken.contains(option) && !SharedOptions.COMMON.contains(option)) {
        throw new Refusal(
            "load",
            "%s does not apply to the format %s. Leave it out, or choose another --format."
                .formatted(option.name(), format));
      }
    }
  }
}
