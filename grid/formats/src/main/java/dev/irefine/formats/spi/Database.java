package dev.irefine.formats.spi;

import dev.irefine.engine.spark.Engine;
import dev.irefine.model.plugin.Extension;
import java.util.List;

/** A place whose tables have addresses, such as {@code scheme://host/table}, and are not files. */
public interface Database extends Extension {
  /** The scheme that its addresses start with, in lower case and without the colon. */
  @Override
  String name();

  /** The options that it takes beside {@link SharedOptions#COMMON}. Any other is refused. */
  List<FormatOption> loadOptions();

  /** Stores every block before it returns. The address is as the user typed it. */
  LoadResult load(Engine engine, String address, LoadOptions options);
}
