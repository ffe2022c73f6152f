package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.StringUtils;

/**
 * A real HTTP server on loopback, which notes what it is asked. A route is the first part of a
 * path.
 */
public class WebServer implements AutoCloseable {
  static {
    // Otherwise each reply waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private static final long PATIENCE_SECONDS = 120;
  private static final ProxySelector USUAL_PROXIES = ProxySelector.getDefault();

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Route> routes = new ConcurrentHashMap<>();
  private final List<Seen> seen = new CopyOnWriteArrayList<>();
  private final Semaphore held = new Semaphore(0);
  private final CountDownLatch gate = new CountDownLatch(1);
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicInteger peak = new AtomicInteger();

  public WebServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1024);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /**
   * Gets the requests for a made-up host, as a proxy, until it closes. So an address can be the
   * same in every run.
   */
  public String standInFor(String host) {
    var proxy = new Proxy(Proxy.Type.HTTP, server.getAddress());
    ProxySelector.setDefault(
        new ProxySelector() {
          @Override
          public List<Proxy> select(URI address) {
            return List.of(address.getAuthority().startsWith(host) ? proxy : Proxy.NO_PROXY);
          }

          @Override
          public void connectFailed(URI address, SocketAddress socket, IOException cause) {}
        });
    return "http://" + host;
  }

  public final void on(String name, Route route) {
    routes.put(name, route);
  }

  /** In order of arrival. */
  public List<Seen> seen() {
    return List.copyOf(seen);
  }

  public List<String> paths() {
    return seen.stream().map(Seen::path).toList();
  }

  /** The most requests that it has had in hand at once. */
  public int peak() {
    return peak.get();
  }

  /** For a route: waits until the test calls {@link #release}. */
  public void hold() throws InterruptedException {
    held.release();
    assertThat(gate.await(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
  }

  /** Waits until this many more requests are being held. */
  public void awaitHeld(int requests) throws InterruptedException {
    assertThat(held.tryAcquire(requests, PATIENCE_SECONDS, TimeUnit.SECONDS))
        .as("held requests")
        .isTrue();
  }

  public void release() {
    gate.countDown();
  }

  @Override
  public void close() {
    ProxySelector.setDefault(USUAL_PROXIES);
    server.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      var request =
          new Seen(
              exchange, new String(exchange.getRequestBody().readAllBytes(), UTF_8), Instant.now());
      seen.add(request);
      Answer answer = answer(request);
      answer.headers.forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(
          answer.status, answer.body.length == 0 ? -1 : answer.body.length);
      exchange.getResponseBody().write(answer.body);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private Answer answer(Seen request) throws IOException, InterruptedException {
    peak.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    try {
      return routes
          .getOrDefault(request.path().split("/", 3)[1], unknown -> Answer.status(404))
          .answer(request);
    } finally {
      inFlight.decrementAndGet();
    }
  }

  public interface Route {
    Answer answer(Seen request) throws IOException, InterruptedException;
  }

  public record Seen(HttpExchange exchange, String body, Instant time) {
    public String path() {
      return exchange.getRequestURI().getPath();
    }

    /** The path after the route. */
    public String rest() {
      return StringUtils.substringAfter(path().substring(1), "/");
    }

    public String query() {
      return exchange.getRequestURI().getQuery();
    }

    public String header(String name) {
      return exchange.getRequestHeaders().getFirst(name);
    }

    /** The JSON in the one field of a form, or a missing node. */
    public JsonNode form(String field) {
      return body.startsWith(field + "=")
          ? Json.parse(URLDecoder.decode(body.substring(field.length() + 1), UTF_8))
          : MissingNode.getInstance();
    }
  }

  public static final class Answer {
    private final int status;
    private final byte[] body;
    private final Map<String, String> headers = new HashMap<>();

    public Answer(int status, byte[] body) {
      this.status = status;
      this.body = body;
    }

    public static Answer of(Object text) {
      return new Answer(200, text.toString().getBytes(UTF_8))
          .with("Content-Type", "application/json");
    }

    public static Answer status(int status) {
      return new Answer(status, "{}".getBytes(UTF_8));
    }

    public Answer with(String header, Object value) {
      headers.put(header, value.toString());
      return this;
    }
  }
}
