package dev.irefine.grid.platform.rdf;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A file of triples. A grid alone does not say which, so it writes only once it is given them. */
public final class RdfFormat implements Exporter {
  public static final RdfFormat TURTLE = new RdfFormat(Syntax.TURTLE, Optional.empty());
  public static final RdfFormat N_TRIPLES = new RdfFormat(Syntax.N_TRIPLES, Optional.empty());

  private final Syntax syntax;
  private final Optional<Triples> triples;

  private RdfFormat(Syntax syntax, Optional<Triples> triples) {
    this.syntax = syntax;
    this.triples = triples;
  }

  public RdfFormat of(Triples given) {
    return new RdfFormat(syntax, Optional.of(given));
  }

  public static Refusal noMapping() {
    return new Refusal("make RDF", "the history has no RDF mapping. Write one with %%rdf.");
  }

  @Override
  public String name() {
    return syntax == Syntax.TURTLE ? "turtle" : "n-triples";
  }

  @Override
  public List<String> extensions() {
    return List.of(syntax == Syntax.TURTLE ? "ttl" : "nt");
  }

  @Override
  public boolean writesText() {
    return true;
  }

  @Override
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    Triples given = triples.orElseThrow(RdfFormat::noMapping);
    return given.text(syntax).write(given.grid(), draft, options);
  }
}
