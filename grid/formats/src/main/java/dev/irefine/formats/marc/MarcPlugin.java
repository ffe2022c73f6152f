package dev.irefine.formats.marc;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers MARC 21 and MARCXML. */
public final class MarcPlugin implements Plugin {
  @Override
  public String name() {
    return "marc";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new MarcFormat(), new MarcXmlFormat());
  }
}
