package dev.irefine.grid.format.parquet;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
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
