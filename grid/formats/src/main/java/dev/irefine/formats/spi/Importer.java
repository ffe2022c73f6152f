package dev.irefine.formats.spi;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Source;
import java.util.List;

/** A format that can be read. */
public interface Importer extends Format {
  /**
   * The options that it accepts in addition to {@link SharedOptions#COMMON}. Any other is refused.
   */
  List<FormatOption> loadOptions();

  /**
   * Whether the content is certainly of this format, whatever the file is called. This is called
   * for every file, so it should begin with a cheap test such as {@link Source#startsWith}.
   */
  default boolean recognises(Source source) {
    return false;
  }

  /**
   * Whether the content cannot be of this format, so that a file with a misleading extension is
   * read by another importer. Return false for a damaged file, since only this importer can say
   * what is wrong with it.
   */
  default boolean rulesOut(Source source) {
    return false;
  }

  /**
   * Loads the table. It must store every block before it returns, so that any fault in the file is
   * reported now.
   */
  LoadResult load(Engine engine, Source source, LoadOptions options);
}
