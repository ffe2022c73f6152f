package dev.irefine.formats.spi;

import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Source;
import java.util.List;

/** A format that can be read. */
public interface Importer extends Format {
  /** The options that it takes beside {@link SharedOptions#COMMON}. Any other is refused. */
  List<FormatOption> loadOptions();

  /**
   * Whether the content is of this format beyond doubt, whatever the file is called. It is asked of
   * every file, so it should start with {@link Source#startsWith} or the like.
   */
  default boolean recognises(Source source) {
    return false;
  }

  /**
   * Whether the content cannot be of this format, so that a file named as one is read as what it
   * is. A damaged file is not ruled out, since only this format can say what is wrong with it.
   */
  default boolean rulesOut(Source source) {
    return false;
  }

  /** Stores every block before it returns, so that any fault of the file shows now. */
  LoadResult load(Engine engine, Source source, LoadOptions options);
}
