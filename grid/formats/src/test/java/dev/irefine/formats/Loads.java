package dev.irefine.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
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

  protected LoadResult load(Path path, LoadOptions options) {
    return Imports.load(engine, path, options);
  }

  protected LoadResult load(Path path) {
    return load(path, LoadOptions.DEFAULT);
  }

  protected LoadResult load(String name, String text) {
    return load(write(name, text));
  }

  /** The header and the rows, with bars between labels. */
  protected static List<String> lines(LoadResult loaded) {
    return Stream.<List<?>>concat(
            Stream.of(loaded.grid().names()), TestGrids.rows(loaded.grid()).stream())
        .map(row -> row.stream().map(Cells::label).collect(joining("|")))
        .toList();
  }

  protected static String reason(Executable work) {
    return assertThrows(Refusal.class, work).reason();
  }
}
