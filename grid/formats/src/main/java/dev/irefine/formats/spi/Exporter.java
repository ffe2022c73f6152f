package dev.irefine.formats.spi;

import dev.irefine.engine.state.GridState;
import java.io.IOException;
import java.util.List;

/** A format that can be written. */
public interface Exporter extends Format {
  /** Writes the grid's live rows. The caller publishes the draft. */
  ExportResult export(GridState grid, AtomicFile draft, ExportOptions options) throws IOException;

  /** The options of its own that {@link #export} reads. Any other is refused. */
  default List<FormatOption> exportOptions() {
    return List.of();
  }

  /** Whether {@link #export} writes text, and so heeds {@link ExportOptions#compression}. */
  default boolean writesText() {
    return false;
  }
}
