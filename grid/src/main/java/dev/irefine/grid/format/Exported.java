package dev.irefine.grid.format;

import java.util.List;

/** What an export wrote. The header is not one of the rows. */
public record Exported(long rows, long bytes, List<String> warnings) {
  public Exported {
    warnings = List.copyOf(warnings);
  }
}
