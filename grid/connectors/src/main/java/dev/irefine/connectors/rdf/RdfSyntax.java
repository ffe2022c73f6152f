package dev.irefine.connectors.rdf;

import static java.util.stream.Collectors.joining;

import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;

/** The ways to write triples as text. In both, the texts of rows can be laid end to end. */
enum RdfSyntax {
  TURTLE,
  N_TRIPLES;

  /** What stands before the first triple. */
  String prologue(TripleMapping mapping) {
    return this == N_TRIPLES
        ? ""
        : mapping.prefixes().entrySet().stream()
            .map(prefix -> "@prefix %s: %s .\n".formatted(prefix.getKey(), iri(prefix.getValue())))
            .collect(joining());
  }

  private static String iri(String namespace) {
    return NodeFmtLib.strNT(NodeFactory.createURI(namespace));
  }
}
