package dev.irefine.formats.spi;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.FileListing;
import dev.irefine.model.plugin.Extension;
import java.util.List;

/** A place whose files have addresses, such as the web. Any format can be read from it. */
public interface FileStore extends Extension {
  /** The scheme that its addresses start with, in lower case and without the colon. */
  @Override
  String name();

  /** Whether it is also asked for the addresses whose scheme nothing else has. */
  default boolean takesOtherSchemes() {
    return false;
  }

  /** The options that it takes, beside those of the file's format. */
  default List<FormatOption> loadOptions() {
    return List.of();
  }

  /** The file, the folder or the matches at an address, which is as the user typed it. */
  FileListing find(Engine engine, String address, LoadOptions options);
}
