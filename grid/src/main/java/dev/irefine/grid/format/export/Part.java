package dev.irefine.grid.format.export;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * One block of an export, as a file that a task left in the draft's folder.
 *
 * @param summary what the task had to tell the driver
 */
public record Part<S>(String path, S summary) implements Serializable {
  /** Runs on tasks. The summary must be small and serializable. */
  @FunctionalInterface
  public interface Writer<S> extends Serializable {
    S write(RowBlock block, Path file) throws IOException;
  }

  /** Writes a part for each block that has rows, in parallel, and lists them in order. */
  public static <S> List<Part<S>> writeAll(GridState grid, Draft draft, Writer<S> writer) {
    String folder = draft.folder().toString();
    return RowBlocks.map(
        grid,
        block -> {
          // A name of its own, in case Spark runs the task twice.
          Path file = Path.of(folder, UUID.randomUUID().toString());
          try {
            return new Part<>(file.toString(), writer.write(block, file));
          } catch (IOException e) {
            throw Draft.failure(e);
          }
        });
  }

  public Path file() {
    return Path.of(path);
  }
}
