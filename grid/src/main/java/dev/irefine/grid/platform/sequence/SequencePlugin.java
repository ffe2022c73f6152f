package dev.irefine.grid.platform.sequence;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
import java.util.List;

/** Registers Hadoop's SequenceFile. */
public final class SequencePlugin implements Plugin {
  @Override
  public String name() {
    return "sequence-file";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(SequenceFormat.FORMAT);
  }
}
