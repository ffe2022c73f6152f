package dev.irefine.formats.xml;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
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
