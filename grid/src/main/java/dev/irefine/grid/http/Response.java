package dev.irefine.grid.http;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpResponse;
import org.jspecify.annotations.Nullable;

/** What a server said to one request. Every request that IRefine makes goes through {@link #to}. */
public final class Response implements AutoCloseable {
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final int BUFFER_BYTES = 1 << 16;

  private final Request request;
  private final Patience patience;
  private final Transfer transfer;
  private final HttpResponse head;
  private @Nullable InputStream body;

  private Response(Request request, Patience patience) throws IOException {
    this.request = request;
    this.patience = patience;
    this.transfer = new Transfer(request, patience);
    this.head = transfer.start();
  }

  /** Returns once the headers have come, whatever the status. */
  public static Response to(Request request, Patience patience) throws Failure {
    try {
      return new Response(request, patience);
    } catch (IOException e) {
      throw Failure.of(e, patience);
    }
  }

  public Request request() {
    return request;
  }

  public int status() {
    return head.getCode();
  }

  /** Empty if there is none. */
  public String header(String name) {
    return headers(name).stream().findFirst().orElse("");
  }

  List<String> headers(String name) {
    return Stream.of(head.getHeaders(name)).map(Header::getValue).toList();
  }

  /** As it arrives, without its content coding. {@link #failureOf} explains what it throws. */
  public InputStream body() throws IOException {
    if (body == null) {
      body = ContentCoding.decode(new BufferedInputStream(transfer, BUFFER_BYTES), coding());
    }
    return body;
  }

  /** Why its body could not be read. */
  public Failure failureOf(IOException thrown) {
    return transfer.isBroken()
        ? Failure.of(thrown, patience)
        : new Failure("the reply is compressed as " + coding() + ", and cannot be unpacked");
  }

  public boolean isRedirect() {
    return REDIRECTS.contains(status()) && !header("Location").isEmpty();
  }

  /** Where a redirect leads. */
  public URI location() throws Failure {
    return Urls.follow(request.address(), header("Location"));
  }

  public boolean isSuccess() {
    return status() / 100 == 2;
  }

  /** What its status means. */
  public Failure failure() {
    return Failure.ofStatus(status(), header("Retry-After"));
  }

  /**
   * The reason that its body gives for a failure, or the empty string.
   *
   * @param redaction takes credentials out of the server's words
   */
  public String reason(UnaryOperator<String> redaction) {
    try {
      return ErrorText.of(body().readNBytes(BUFFER_BYTES), redaction);
    } catch (IOException cutOff) {
      return "";
    }
  }

  @Override
  public void close() {
    transfer.close();
    IOUtils.closeQuietly(body);
  }

  private String coding() {
    return String.join(", ", headers("Content-Encoding"));
  }
}
