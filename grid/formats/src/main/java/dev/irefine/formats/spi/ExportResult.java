package dev.irefine.formats.spi;

import java.util.List;
import java.util.stream.Stream;

/** What an export wrote. The header is not one of the rows. */
public record ExportResult(long rows, long bytes, List<String> warnings) {
  public ExportResult {
    warnings = List.copyOf(warnings);
  }

  /** This result with more warnings, which go before its own. */
  public ExportResult warning(List<String> earlier) {
    return new ExportResult(
        rows, bytes, Stream.concat(earlier.stream(), warnings.stream()).toList());
  }
}
