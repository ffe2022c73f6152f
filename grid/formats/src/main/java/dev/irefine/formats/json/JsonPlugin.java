package dev.irefine.formats.json;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers JSON and JSON Lines. */
public final class JsonPlugin implements Plugin {
  @Override
  public String name() {
    return "json";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(JsonFormat.JSON, JsonFormat.LINES);
  }
}
