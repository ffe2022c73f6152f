package dev.irefine.formats.lines;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers plain lines and fixed-width text. */
public final class LinesPlugin implements Plugin {
  @Override
  public String name() {
    return "lines";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new FixedFormat(), new LinesFormat());
  }
}
