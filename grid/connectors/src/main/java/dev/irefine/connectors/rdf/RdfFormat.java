package dev.irefine.connectors.rdf;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Exports Turtle or N-Triples. It needs an RDF mapping, so the caller must first supply triples
 * with {@link #of}.
 */
public final class RdfFormat implements Exporter {
  static final RdfFormat TURTLE = new RdfFormat(RdfSyntax.TURTLE, Optional.empty());
  static final RdfFormat N_TRIPLES = new RdfFormat(RdfSyntax.N_TRIPLES, Optional.empty());

  private final RdfSyntax syntax;
  private final Optional<Triples> triples;

  private RdfFormat(RdfSyntax syntax, Optional<Triples> triples) {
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
    return syntax == RdfSyntax.TURTLE ? "turtle" : "n-triples";
  }

  @Override
  public List<String> extensions() {
    return List.of(syntax == RdfSyntax.TURTLE ? "ttl" : "nt");
  }

  @Override
  public boolean writesText() {
    return true;
  }

  @Override
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    Triples given = triples.orElseThrow(RdfFormat::noMapping);
    return given.text(syntax).write(given.grid(), output, options);
  }
}
