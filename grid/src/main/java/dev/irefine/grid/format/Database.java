package dev.irefine.grid.format;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.spark.Engine;
import java.util.List;

/** A place whose tables have addresses, such as {@code scheme://host/table}, and are not files. */
public interface Database extends Extension {
  /** The scheme that its addresses start with, in lower case and without the colon. */
  @Override
  String name();

  /** The options that it takes beside {@link SharedOptions#COMMON}. Any other is refused. */
  List<FormatOption> loadOptions();

  /** Stores every block before it returns. The address is as the user typed it. */
  Loaded load(Engine engine, String address, LoadOptions options);
}
