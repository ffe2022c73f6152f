package dev.irefine.connectors.hadoop;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers Hadoop's file systems as sources of files. */
public final class HadoopPlugin implements Plugin {
  @Override
  public String name() {
    return "hadoop";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new HadoopStore());
  }
}
