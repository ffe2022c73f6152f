package dev.irefine.connectors.rdf;

import dev.irefine.connectors.common.BatchSink;
import dev.irefine.connectors.common.ExportCursor;
import dev.irefine.connectors.http.Deadline;
import dev.irefine.connectors.http.WebRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Triple;

/**
 * Writes to one graph of a store, by the SPARQL 1.1 Graph Store HTTP Protocol. A POST adds its
 * triples to a set, so sending it twice could only duplicate blank nodes. {@link Skolemization}
 * prevents that.
 */
record GraphSink(StoreEndpoint graph, TripleMapping mapping) implements BatchSink {
  private static final Deadline TIMEOUT = Deadline.idle(Duration.ofMinutes(5));

  @Override
  public Channel open(ExportCursor rows) {
    return new Batch(rows);
  }

  /** Replaces the graph with an empty one. Unlike DELETE, this succeeds if there was none. */
  void clear() throws Failure {
    send("PUT", "");
  }

  /**
   * Sends N-Triples as Turtle, of which it is a subset. The protocol requires every store to read
   * Turtle.
   */
  private void send(String method, String triples) throws Failure {
    var request =
        new WebRequest(
            method, graph.uri(), Map.of("Content-Type", "text/turtle; charset=utf-8"), triples);
    graph.send(request, TIMEOUT).close();
  }

  private final class Batch implements Channel {
    private final RowTriples source;
    private final TripleWriter writer;
    private final boolean hasBlankNodes = mapping.hasBlankNodes();
    private final StringBuilder text = new StringBuilder();
    private long triples;

    Batch(ExportCursor row) {
      this.source = new RowTriples(mapping, row);
      this.writer = new TripleWriter(RdfSyntax.N_TRIPLES, Map.of());
    }

    @Override
    public void add() {
      List<Triple> made = source.make();
      writer.write(hasBlankNodes ? Skolemization.apply(made) : made, text);
      triples += made.size();
    }

    @Override
    public long bytes() {
      return text.length();
    }

    @Override
    public long send() throws Failure {
      long sent = triples;
      if (sent > 0) {
        GraphSink.this.send("POST", text.toString());
      }
      text.setLength(0);
      triples = 0;
      return sent;
    }

    @Override
    public void close() {}
  }
}
