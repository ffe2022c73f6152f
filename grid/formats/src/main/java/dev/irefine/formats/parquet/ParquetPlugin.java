package dev.irefine.formats.parquet;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers Parquet. */
public final class ParquetPlugin implements Plugin {
  @Override
  public String name() {
    return "parquet";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new ParquetFormat());
  }
}
