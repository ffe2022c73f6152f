package dev.irefine.connectors.rdf;

import static java.util.stream.Collectors.joining;

import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;

/** The text syntaxes for triples. In both, the output for separate rows can be concatenated. */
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
