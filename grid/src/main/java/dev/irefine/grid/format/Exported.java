package dev.irefine.grid.format;

import java.util.List;
import java.util.stream.Stream;

/** What an export wrote. The header is not one of the rows. */
public record Exported(long rows, long bytes, List<String> warnings) {
  public Exported {
    warnings = List.copyOf(warnings);
  }

  /** With some warnings before its own. */
  public Exported warning(List<String> earlier) {
    return new Exported(rows, bytes, Stream.concat(earlier.stream(), warnings.stream()).toList());
  }
}
