package dev.irefine.formats.spi;

import dev.irefine.model.plugin.Extension;
import java.util.List;

/**
 * A kind of file, which is an {@link Importer}, an {@link Exporter} or both. The caller rewords its
 * refusals to name the file and what was being done.
 */
public interface Format extends Extension {
  /** The name that {@code --format} accepts, in lower case. */
  @Override
  String name();

  /** Its file extensions, in lower case and without the dot. */
  List<String> extensions();
}
