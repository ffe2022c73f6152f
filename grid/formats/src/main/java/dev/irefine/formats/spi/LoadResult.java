package dev.irefine.formats.spi;

import dev.irefine.engine.state.GridState;
import java.util.List;

/**
 * A table whose blocks have been read and stored.
 *
 * @param summary how the file was read, such as {@code CSV, separator ";", windows-1252}
 * @param notes a sentence for each thing that was skipped or added
 * @param warnings a sentence or two for each sign that the table is not what its author meant
 */
public record LoadResult(
    GridState grid, String summary, List<String> notes, List<String> warnings) {
  public LoadResult {
    notes = List.copyOf(notes);
    warnings = List.copyOf(warnings);
  }

  public LoadResult with(GridState other) {
    return new LoadResult(other, summary, notes, warnings);
  }

  /** This result with a layer of compression or archiving added to its summary. */
  public LoadResult withLayer(Object layer) {
    return new LoadResult(grid, summary + ", " + layer, notes, warnings);
  }
}
