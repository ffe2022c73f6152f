package dev.irefine.formats.export;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.AtomicFile;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.UUID;

/**
 * One block of an export, which a task has written to the export's temporary folder.
 *
 * @param summary what the task reports to the driver, such as its warnings
 */
public record PartFile<S>(String path, S summary) implements Serializable {
  /** Writes one block, in a task. The summary that it returns must be small and serializable. */
  @FunctionalInterface
  public interface Writer<S> extends Serializable {
    S write(RowBlock block, Path file) throws IOException;
  }

  /** Receives each finished part, on the driver. */
  @FunctionalInterface
  public interface Joiner<S> {
    void join(PartFile<S> part) throws IOException;
  }

  /**
   * Writes a part for each non-empty block, in parallel. The joiner receives the parts in order,
   * while later ones are still being written.
   */
  public static <S> void writeAll(
      GridState grid, AtomicFile output, Writer<S> writer, Joiner<S> joiner) {
    String folder = output.folder().toString();
    RowBlocks.<PartFile<S>>mapEach(
        grid,
        block -> {
          // A unique name, in case Spark runs the task twice.
          Path file = Path.of(folder, UUID.randomUUID().toString());
          try {
            return new PartFile<>(file.toString(), writer.write(block, file));
          } catch (IOException e) {
            throw AtomicFile.failure(e);
          }
        },
        part -> {
          try {
            joiner.join(part);
          } catch (IOException e) {
            throw AtomicFile.failure(e);
          }
        });
  }

  /**
   * Appends a part for each block to the output file, and returns the warnings of all the parts.
   */
  public static ExportWarnings appendAll(
      GridState grid, AtomicFile output, Writer<ExportWarnings> writer) {
    var exportWarnings = new ExportWarnings();
    writeAll(
        grid,
        output,
        writer,
        part -> {
          output.append(part.file());
          exportWarnings.addAll(part.summary());
        });
    return exportWarnings;
  }

  public Path file() {
    return Path.of(path);
  }
}
