package dev.irefine.formats.dbase;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers dBase. */
public final class DbasePlugin implements Plugin {
  @Override
  public String name() {
    return "dbase";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new DbaseFormat());
  }
}
