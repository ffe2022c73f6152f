package dev.irefine.connectors.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;

/**
 * Replaces blank nodes with IRIs. A store treats the blank nodes of each request as new, so a
 * second export would duplicate them, and a node that two batches share would be split in two.
 *
 * <p>The IRI is a hash of the node's label and all the triples of its row. The same row gives the
 * same IRI again, and a row of another table does not. Stores keep these IRIs, so the way they are
 * computed must never change.
 */
final class Skolemization {
  private Skolemization() {}

  static List<Triple> apply(List<Triple> row) {
    var text = new StringBuilder();
    new TripleWriter(RdfSyntax.N_TRIPLES, Map.of()).write(row, text);
    String content = uuid(text.toString());
    return row.stream()
        .map(
            triple ->
                Triple.create(
                    named(triple.getSubject(), content),
                    triple.getPredicate(),
                    named(triple.getObject(), content)))
        .toList();
  }

  private static Node named(Node node, String content) {
    if (!node.isBlank()) {
      return node;
    }
    String label = node.getBlankNodeLabel();
    return NodeFactory.createURI(
        "urn:uuid:"
            + uuid(label.startsWith(Term.SharedBlankNode.PREFIX) ? label : content + label));
  }

  private static String uuid(String name) {
    return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
  }
}
