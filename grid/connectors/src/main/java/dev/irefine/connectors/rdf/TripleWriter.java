package dev.irefine.connectors.rdf;

import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.StringBuilderWriter;
import org.apache.jena.atlas.io.AWriter;
import org.apache.jena.atlas.io.Writer2;
import org.apache.jena.atlas.lib.CharSpace;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFormatter;
import org.apache.jena.riot.out.NodeFormatterNT;
import org.apache.jena.riot.out.NodeFormatterTTL;
import org.apache.jena.riot.out.NodeToLabel;
import org.apache.jena.riot.system.PrefixMapFactory;

/**
 * Writes triples, using Jena only to format the nodes. Jena's own writers number blank nodes from
 * the start of each document, which would merge the nodes of different blocks.
 */
final class TripleWriter {
  private final RdfSyntax syntax;
  private final NodeFormatter nodes;

  TripleWriter(RdfSyntax syntax, Map<String, String> prefixes) {
    this.syntax = syntax;
    this.nodes =
        syntax == RdfSyntax.TURTLE
            ? new NodeFormatterTTL(
                null,
                PrefixMapFactory.createForOutput(prefixes),
                NodeToLabel.createBNodeByLabelAsGiven())
            : new NodeFormatterNT(CharSpace.UTF8);
  }

  void write(List<Triple> triples, StringBuilder text) {
    AWriter out = Writer2.wrapNoBuffer(new StringBuilderWriter(text));
    switch (syntax) {
      case TURTLE -> writeBySubject(triples, out);
      case N_TRIPLES -> triples.forEach(triple -> writeLine(triple, out));
    }
  }

  private void writeLine(Triple triple, AWriter out) {
    for (Node node : List.of(triple.getSubject(), triple.getPredicate(), triple.getObject())) {
      nodes.format(out, node);
      out.print(' ');
    }
    out.print(".\n");
  }

  private void writeBySubject(List<Triple> triples, AWriter out) {
    for (int i = 0; i < triples.size(); i++) {
      Triple triple = triples.get(i);
      if (!continues(triples, i)) {
        out.print('\n');
        nodes.format(out, triple.getSubject());
      }
      out.print("\n    ");
      if (triple.getPredicate().hasURI(TripleMapping.Link.TYPE)) {
        out.print('a');
      } else {
        nodes.format(out, triple.getPredicate());
      }
      out.print(' ');
      nodes.format(out, triple.getObject());
      out.print(continues(triples, i + 1) ? " ;" : " .\n");
    }
  }

  /** Whether there is a triple at the index, with the subject of the one before. */
  private static boolean continues(List<Triple> triples, int index) {
    return index > 0
        && index < triples.size()
        && triples.get(index).getSubject().equals(triples.get(index - 1).getSubject());
  }
}
