package dev.irefine.connectors.sequence;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers Hadoop's SequenceFile. */
public final class SequencePlugin implements Plugin {
  @Override
  public String name() {
    return "sequence-file";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new SequenceFormat());
  }
}
