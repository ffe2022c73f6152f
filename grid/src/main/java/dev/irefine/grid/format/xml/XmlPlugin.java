package dev.irefine.grid.format.xml;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
import java.util.List;

/** Registers XML. */
public final class XmlPlugin implements Plugin {
  @Override
  public String name() {
    return "xml";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new XmlFormat());
  }
}
