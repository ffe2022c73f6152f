package dev.irefine.connectors.rdf;

import dev.irefine.formats.source.Source;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sys.JenaSystem;

/** A query over a file of Turtle or N-Triples, which one task holds in memory. */
public record FileQuery(Source file, String query) implements RowStream {
  /** About as many as fit beside a table in a heap of 1 GB. */
  private static final int MAX_TRIPLES = 1_000_000;

  @Override
  public void read(RowSink sink) {
    JenaSystem.init();
    try {
      Query parsed = QueryFactory.create(query);
      if (!parsed.isSelectType() && !parsed.isAskType()) {
        throw new Refusal("query", "only SELECT and ASK give a table. Write one of those.");
      }
      answer(parsed, sink);
    } catch (QueryException e) {
      Interruption.check();
      throw new Refusal("query", "the query failed (" + firstLine(e) + "). Correct it.");
    } catch (RiotException e) {
      throw new Refusal(
          "query",
          "it is not Turtle or N-Triples (" + firstLine(e) + "). Name a plain .ttl or .nt file.");
    }
  }

  private void answer(Query parsed, RowSink sink) {
    try (QueryExec execution = QueryExec.graph(graph()).query(parsed).build()) {
      if (parsed.isAskType()) {
        QueryResults.ofAsk(execution.ask(), sink);
      } else {
        QueryResults.ofSelect(execution.select(), sink);
      }
    }
  }

  private Graph graph() {
    Graph graph = GraphMemFactory.createDefaultGraphSameTerm();
    RDFParser.source(file.stream())
        .lang(Lang.TURTLE)
        .checking(false)
        .errorHandler(ErrorHandlerFactory.errorHandlerExceptionOnError())
        .parse(
            new StreamRDFBase() {
              @Override
              public void triple(Triple triple) {
                Interruption.check();
                graph.add(triple);
                if (graph.size() > MAX_TRIPLES) {
                  throw new Refusal(
                      "query",
                      "a file is queried in memory, up to %s. Export to a triple store, and query that."
                          .formatted(Words.count(MAX_TRIPLES, "triple")));
                }
              }
            });
    return graph;
  }

  private static String firstLine(Exception failure) {
    return String.valueOf(failure.getMessage())
        .lines()
        .findFirst()
        .orElse("")
        .replaceAll("\\.$", "");
  }
}
