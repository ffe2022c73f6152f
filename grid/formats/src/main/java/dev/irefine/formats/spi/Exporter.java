package dev.irefine.formats.spi;

import dev.irefine.engine.state.GridState;
import java.io.IOException;
import java.util.List;

/** A format that can be written. */
public interface Exporter extends Format {
  /** Writes the grid's live rows to the temporary file. The caller then publishes that file. */
  ExportResult export(GridState grid, AtomicFile output, ExportOptions options) throws IOException;

  /** The format-specific options that {@link #export} reads. Any other is refused. */
  default List<FormatOption> exportOptions() {
    return List.of();
  }

  /**
   * Whether {@link #export} writes text. If so, it must apply {@link ExportOptions#compression}.
   */
  default boolean writesText() {
    return false;
  }
}
