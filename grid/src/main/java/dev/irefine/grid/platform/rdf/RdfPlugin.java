package dev.irefine.grid.platform.rdf;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
import java.util.List;

/** Registers Turtle and N-Triples. */
public final class RdfPlugin implements Plugin {
  @Override
  public String name() {
    return "rdf";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(RdfFormat.TURTLE, RdfFormat.N_TRIPLES);
  }
}
