package dev.irefine.magics.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.system.ErrorHandlerFactory;

/** Reads and compares graphs with Jena's parsers. */
final class Graphs {
  private static final String PREFIXES =
      """
      PREFIX ex: <https://example.org/>
      PREFIX schema: <http://schema.org/>
      PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
      """;

  private Graphs() {}

  static Graph read(Path file) {
    return RDFParser.source(file)
        .errorHandler(ErrorHandlerFactory.errorHandlerExceptionOnError())
        .toGraph();
  }

  static void assertHolds(Graph graph, String turtle) {
    Graph expected = RDFParser.fromString(PREFIXES + turtle, Lang.TURTLE).toGraph();
    assertThat(graph.isIsomorphicWith(expected))
        .as(() -> RDFWriter.source(graph).lang(Lang.TURTLE).asString())
        .isTrue();
  }
}
