package dev.irefine.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.irefine.model.error.Interruption;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebResponseTest {
  private static final Deadline AMPLE = Deadline.idle(Duration.ofMinutes(2));

  private final byte[] content = new byte[3 << 20];
  private HttpServer server;

  @BeforeEach
  void serve() throws IOException {
    new Random(4).nextBytes(content);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/whole", exchange -> send(exchange, content.length).close());
    server.createContext("/stalling", exchange -> send(exchange, 10).flush());
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void aBodyOfManyPiecesComesWhole() throws Exception {
    try (WebResponse response = get("/whole", AMPLE)) {
      assertThat(response.body().read()).isEqualTo(Byte.toUnsignedInt(content[0]));
      assertThat(response.body().readAllBytes())
          .isEqualTo(Arrays.copyOfRange(content, 1, content.length));
      assertThat(response.body().read()).isEqualTo(-1);
    }
  }

  @Test
  void aBodyThatStallsIsGivenUpAndMayHaveBeenActedOn() throws RequestFailure {
    var spent = new Deadline(AMPLE.span(), Instant.EPOCH);
    try (WebResponse response = get("/stalling", spent)) {
      RequestFailure failure =
          response.failureOf(assertThrows(IOException.class, () -> response.body().readAllBytes()));
      assertThat(failure).hasMessage("the service gave no reply within 2 minutes");
      assertThat(failure.isRetryable() && failure.mayHaveArrived()).isTrue();
    }
  }

  @Test
  void anInterruptEndsTheWaitForABody() throws RequestFailure {
    try (WebResponse response = get("/stalling", AMPLE)) {
      Thread.currentThread().interrupt();
      assertThrows(Interruption.class, () -> response.body().readAllBytes());
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void aServerThatSpeaksNoTlsIsNotAskedAgain() throws Exception {
    try (var plain = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var request = WebRequest.get(Urls.parse("https://127.0.0.1:" + plain.getLocalPort()));
      new Thread(() -> refuseInPlainText(plain)).start();
      RequestFailure failure =
          assertThrows(RequestFailure.class, () -> WebResponse.to(request, AMPLE));
      assertThat(failure).hasMessageStartingWith("no secure connection");
      assertThat(failure.isRetryable()).isFalse();
    }
  }

  /** Answers every connection as a server without TLS does. */
  private static void refuseInPlainText(ServerSocket plain) {
    while (!plain.isClosed()) {
      try (Socket socket = plain.accept()) {
        socket.getInputStream().read();
        socket.getOutputStream().write("HTTP/1.1 400 Bad Request\r\n\r\n".getBytes(UTF_8));
        socket.getInputStream().readAllBytes();
      } catch (IOException hungUp) {
        // By the client, or by the test as it ends.
      }
    }
  }

  private WebResponse get(String path, Deadline deadline) throws RequestFailure {
    String address = "http://127.0.0.1:" + server.getAddress().getPort() + path;
    return WebResponse.to(WebRequest.get(Urls.parse(address)), deadline);
  }

  private OutputStream send(HttpExchange exchange, int length) throws IOException {
    exchange.sendResponseHeaders(200, content.length);
    exchange.getResponseBody().write(content, 0, length);
    return exchange.getResponseBody();
  }
}
