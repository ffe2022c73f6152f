package dev.irefine.grid.io;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Database;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Importer;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.format.PastedSource;
import dev.irefine.grid.format.SharedOptions;
import dev.irefine.grid.plugin.Registry;
import dev.irefine.grid.source.Addresses;
import dev.irefine.grid.source.FileStore;
import dev.irefine.grid.source.LocalFiles;
import dev.irefine.grid.spark.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Loads a table from a path, an address or pasted text, and names the source in any refusal. */
public final class Imports {
  public static final Registry<Database> DATABASES =
      new Registry<>(Database.class, "database", List.of());
  public static final Registry<FileStore> FILE_STORES =
      new Registry<>(FileStore.class, "file store", List.of());

  private Imports() {}

  /** Every option that some load takes. */
  public static List<FormatOption> options() {
    return Stream.of(
            Stream.of(SharedOptions.COMMON, List.of(Loading.FILES, Loading.FILE_COLUMN)),
            Formats.IMPORTERS.all().stream().map(Importer::loadOptions),
            DATABASES.all().stream().map(Database::loadOptions),
            FILE_STORES.all().stream().map(FileStore::loadOptions))
        .flatMap(lists -> lists.flatMap(List::stream))
        .distinct()
        .toList();
  }

  /** From a file, a folder, or the files that a pattern matches. */
  public static Loaded load(Engine engine, Path path, LoadOptions options) {
    return run(
        "\"" + path + "\"",
        options,
        () -> new Loading(engine, options).found(LocalFiles.find(path)));
  }

  /** From the database or the file store that the address's scheme names. */
  public static Loaded loadAddress(Engine engine, String address, LoadOptions options) {
    String scheme = Addresses.scheme(address).toLowerCase(Locale.ROOT);
    return run(
        Addresses.shown(address),
        options,
        () -> {
          var loading = new Loading(engine, options);
          Optional<Database> database = DATABASES.find(scheme);
          return database.isPresent()
              ? loading.table(database.get(), address)
              : loading.files(fileStore(scheme), address);
        });
  }

  public static Loaded loadText(Engine engine, String pasted, LoadOptions options) {
    var source = new PastedSource(pasted);
    return run(
        source.label(),
        options,
        () -> new Loading(engine, options.encoding("UTF-8")).file(source, "pasted"));
  }

  private static FileStore fileStore(String scheme) {
    return FILE_STORES
        .find(scheme)
        .or(() -> FILE_STORES.all().stream().filter(FileStore::takesOtherSchemes).findFirst())
        .orElseThrow(
            () ->
                new Refusal(
                    "load",
                    "no plugin reads addresses that start with "
                        + scheme
                        + ". Copy the file to this machine."));
  }

  private static Loaded run(String source, LoadOptions options, Supplier<Loaded> work) {
    try {
      Loaded loaded = work.get();
      return options.has(SharedOptions.GUESS_TYPES) ? TypeGuess.apply(loaded) : loaded;
    } catch (Refusal refusal) {
      throw refusal.during("load " + source);
    }
  }
}
