package dev.irefine.grid.format.lines;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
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
