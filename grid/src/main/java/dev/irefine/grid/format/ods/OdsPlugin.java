package dev.irefine.grid.format.ods;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
import java.util.List;

/** Registers OpenDocument spreadsheets. */
public final class OdsPlugin implements Plugin {
  @Override
  public String name() {
    return "ods";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new OdsFormat());
  }
}
