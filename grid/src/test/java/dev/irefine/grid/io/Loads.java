package dev.irefine.grid.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.LoadOptions;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.TestEngines;
import dev.irefine.grid.state.TestGrids;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Writes files to a folder and loads them, in blocks of two rows. */
public abstract class Loads {
  protected final Engine engine = TestEngines.withBlockRows(2);
  @TempDir protected Path folder;

  protected Path write(String name, byte[] bytes) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  protected Path write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  protected Loaded load(Path path, LoadOptions options) {
    return Imports.load(engine, path, options);
  }

  protected Loaded load(Path path) {
    return load(path, LoadOptions.DEFAULT);
  }

  protected Loaded load(String name, String text) {
    return load(write(name, text));
  }

  /** The header and the rows, with bars between labels. */
  protected static List<String> lines(Loaded loaded) {
    return Stream.<List<?>>concat(
            Stream.of(loaded.grid().names()), TestGrids.rows(loaded.grid()).stream())
        .map(row -> row.stream().map(Cells::label).collect(joining("|")))
        .toList();
  }

  protected static String reason(Executable work) {
    return assertThrows(Refusal.class, work).reason();
  }
}
