package dev.irefine.magics.platform;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.GraphUtil;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;

/** A real Fuseki on loopback, whose data outlasts a restart. */
final class Fuseki implements AutoCloseable {
  private final DatasetGraph data = DatasetGraphFactory.createTxnMem();
  private final AtomicInteger requests = new AtomicInteger();
  private volatile Gate gate = (number, request, response) -> true;
  private FusekiServer server;
  private int port;

  Fuseki() {
    start();
  }

  /** On the port that it had before. */
  void start() {
    Filter filter =
        (request, response, chain) -> {
          int number = requests.incrementAndGet();
          if (gate.admits(number, (HttpServletRequest) request, (HttpServletResponse) response)) {
            chain.doFilter(request, response);
          }
        };
    server =
        FusekiServer.create()
            .loopback(true)
            .port(port)
            .add("/shop", data)
            .addFilter("/*", filter)
            .start();
    port = server.getHttpPort();
  }

  String address() {
    return "http://localhost:" + port + "/shop";
  }

  int requests() {
    return requests.get();
  }

  void guard(Gate next) {
    gate = next;
  }

  /** From within a request: closes the port and every connection, as a crash would. */
  void crash() {
    try {
      server.getJettyServer().getConnectors()[0].stop();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /** A copy of the named graph, or of the default one for the empty string. */
  Graph graph(String name) {
    Graph copy = GraphMemFactory.createDefaultGraphSameTerm();
    data.executeRead(
        () ->
            GraphUtil.addInto(
                copy,
                name.isEmpty()
                    ? data.getDefaultGraph()
                    : data.getGraph(NodeFactory.createURI(name))));
    return copy;
  }

  @Override
  public void close() {
    server.stop();
  }

  /** Stands before Fuseki, and may answer in its place. Requests are numbered from 1. */
  interface Gate {
    boolean admits(int number, HttpServletRequest request, HttpServletResponse response)
        throws IOException;
  }
}
