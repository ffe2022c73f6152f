package dev.irefine.connectors.web;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers the web as a source of files. */
public final class WebPlugin implements Plugin {
  @Override
  public String name() {
    return "web";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new WebStore("http"), new WebStore("https"));
  }
}
