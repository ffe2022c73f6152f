package dev.irefine.grid.http;

import dev.irefine.grid.fault.Interruption;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/**
 * What a server said to one request. Every request that IRefine makes goes through {@link #to}.
 *
 * @param body as it arrives. {@link Failure#of} explains what reading it throws
 */
public record Response(URI address, int status, HttpHeaders headers, InputStream body)
    implements AutoCloseable {
  public static final int MAX_REDIRECTS = 10;

  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  /**
   * It follows no redirect, since only the caller knows what may go along. HTTP/2 would fail
   * requests past the server's limit of streams, and upsets some plain servers.
   */
  private static final HttpClient CLIENT =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(20))
          .build();

  /** The start of a GET. */
  public static HttpRequest.Builder request(URI address) {
    return HttpRequest.newBuilder(address).header("User-Agent", "IRefine");
  }

  /** Returns once the headers have come, whatever the status. */
  public static Response to(HttpRequest.Builder request, Patience patience) throws Failure {
    try {
      var sent = CLIENT.send(request.timeout(patience.span()).build(), any -> new Body(patience));
      return new Response(sent.uri(), sent.statusCode(), sent.headers(), sent.body());
    } catch (IOException e) {
      throw Failure.of(e, patience);
    } catch (IllegalArgumentException malformedHeader) {
      throw Failure.of(new IOException(malformedHeader), patience);
    } catch (InterruptedException e) {
      throw new Interruption();
    }
  }

  /** Empty if there is none. */
  public String header(String name) {
    return headers.firstValue(name).orElse("");
  }

  /** Where it sends the client, if it does. */
  public Optional<URI> redirect() throws Failure {
    return REDIRECTS.contains(status) && !header("Location").isEmpty()
        ? Optional.of(Urls.follow(address, header("Location")))
        : Optional.empty();
  }

  public boolean isSuccess() {
    return status / 100 == 2;
  }

  /** What its status means, if that is no success. */
  public Failure failure() {
    return Failure.ofStatus(status, headers);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(body);
  }
}
