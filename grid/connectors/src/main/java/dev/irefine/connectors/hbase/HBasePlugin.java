package dev.irefine.connectors.hbase;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers HBase as a source of tables. */
public final class HBasePlugin implements Plugin {
  @Override
  public String name() {
    return "hbase";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new HBase());
  }
}
