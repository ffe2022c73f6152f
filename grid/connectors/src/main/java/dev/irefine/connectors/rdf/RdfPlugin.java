package dev.irefine.connectors.rdf;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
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
