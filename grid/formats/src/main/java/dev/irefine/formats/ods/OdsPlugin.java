package dev.irefine.formats.ods;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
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
