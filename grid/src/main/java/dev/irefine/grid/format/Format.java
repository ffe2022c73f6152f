package dev.irefine.grid.format;

import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** A kind of file. The caller rewords its refusals to name the file and what was being done. */
public interface Format {
  /** What {@code --format} calls it, in lower case. */
  String name();

  /** In lower case, without the dot. */
  List<String> extensions();

  /** Stores every block before it returns, so that any fault of the file shows now. */
  Loaded load(Engine engine, Source source, LoadOptions options);

  /** Writes the grid's live rows. The caller publishes the draft. */
  Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException;

  /** The options of its own that {@link #export} reads. Any other is refused. */
  default List<FormatOption> exportOptions() {
    return List.of();
  }

  /** Whether {@link #export} writes text, and so heeds {@link ExportOptions#compression}. */
  default boolean writesText() {
    return false;
  }
}
