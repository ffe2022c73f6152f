package dev.irefine.formats.export;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.AtomicFile;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.UUID;

/**
 * One block of an export, as a file that a task left in the draft's folder.
 *
 * @param summary what the task had to tell the driver
 */
public record PartFile<S>(String path, S summary) implements Serializable {
  /** Runs on tasks. The summary must be small and serializable. */
  @FunctionalInterface
  public interface Writer<S> extends Serializable {
    S write(RowBlock block, Path file) throws IOException;
  }

  /** Takes a part on the driver. */
  @FunctionalInterface
  public interface Joiner<S> {
    void join(PartFile<S> part) throws IOException;
  }

  /**
   * Writes a part for each block that has rows, in parallel. They are joined in order, while later
   * ones are still being written.
   */
  public static <S> void writeAll(
      GridState grid, AtomicFile draft, Writer<S> writer, Joiner<S> joiner) {
    String folder = draft.folder().toString();
    RowBlocks.<PartFile<S>>mapEach(
        grid,
        block -> {
          // A name of its own, in case Spark runs the task twice.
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

  /** Adds a part for each block to the end of the draft, and gives the caveats of them all. */
  public static ExportWarnings appendAll(
      GridState grid, AtomicFile draft, Writer<ExportWarnings> writer) {
    var exportWarnings = new ExportWarnings();
    writeAll(
        grid,
        draft,
        writer,
        part -> {
          draft.append(part.file());
          exportWarnings.addAll(part.summary());
        });
    return exportWarnings;
  }

  public Path file() {
    return Path.of(path);
  }
}
