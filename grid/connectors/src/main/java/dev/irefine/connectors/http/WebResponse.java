package dev.irefine.connectors.http;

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

/** The response to one request. Every request that IRefine makes goes through {@link #to}. */
public final class WebResponse implements AutoCloseable {
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final int BUFFER_BYTES = 1 << 16;

  private final WebRequest request;
  private final Deadline deadline;
  private final HttpTransfer transfer;
  private final HttpResponse head;
  private @Nullable InputStream body;

  private WebResponse(WebRequest request, Deadline deadline) throws IOException {
    this.request = request;
    this.deadline = deadline;
    this.transfer = new HttpTransfer(request, deadline);
    this.head = transfer.start();
  }

  /** Sends a request, and returns once the headers have arrived, whatever the status. */
  public static WebResponse to(WebRequest request, Deadline deadline) throws RequestFailure {
    try {
      return new WebResponse(request, deadline);
    } catch (IOException e) {
      throw RequestFailure.of(e, deadline);
    }
  }

  public WebRequest request() {
    return request;
  }

  public int status() {
    return head.getCode();
  }

  /** The first header of this name, or the empty string. */
  public String header(String name) {
    return headers(name).stream().findFirst().orElse("");
  }

  List<String> headers(String name) {
    return Stream.of(head.getHeaders(name)).map(Header::getValue).toList();
  }

  /** The decompressed body as a stream. Pass any exception from it to {@link #failureOf}. */
  public InputStream body() throws IOException {
    if (body == null) {
      body = ContentCoding.decode(new BufferedInputStream(transfer, BUFFER_BYTES), coding());
    }
    return body;
  }

  /** Why its body could not be read. */
  public RequestFailure failureOf(IOException thrown) {
    return transfer.isBroken()
        ? RequestFailure.of(thrown, deadline)
        : new RequestFailure("the reply is compressed as " + coding() + ", and cannot be unpacked");
  }

  public boolean isRedirect() {
    return REDIRECTS.contains(status()) && !header("Location").isEmpty();
  }

  /** Where a redirect leads. */
  public URI location() throws RequestFailure {
    return Urls.follow(request.address(), header("Location"));
  }

  public boolean isSuccess() {
    return status() / 100 == 2;
  }

  /** The failure that corresponds to this response's status. */
  public RequestFailure failure() {
    return RequestFailure.ofStatus(status(), header("Retry-After"));
  }

  /**
   * The reason that the body gives for a failure, or the empty string.
   *
   * @param redaction removes credentials from the server's text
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
