package dev.irefine.formats.openrefine;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;
import java.util.Map;

/** Registers OpenRefine's project archives. */
public final class OpenRefinePlugin implements Plugin {
  @Override
  public String name() {
    return "openrefine";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new OpenRefineFormat(Map.of()));
  }
}
