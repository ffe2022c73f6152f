package dev.irefine.grid.format;

import java.util.List;

/**
 * A kind of file, which is an {@link Importer}, an {@link Exporter} or both. The caller rewords its
 * refusals to name the file and what was being done.
 */
public interface Format {
  /** What {@code --format} calls it, in lower case. */
  String name();

  /** In lower case, without the dot. */
  List<String> extensions();
}
