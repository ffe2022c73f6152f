package dev.irefine.grid.platform.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.platform.Sink.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** A service of a triple store. Every request to it is one that may be repeated. */
public record Endpoint(URI uri, Login login) implements Serializable {
  private static final int ATTEMPTS = 4;
  private static final long FIRST_PAUSE_MILLIS = 250;
  private static final long LONGEST_PAUSE_SECONDS = 60;
  private static final Set<Integer> PASSING = Set.of(429, 502, 503, 504);

  /** It follows no redirect, so credentials reach no other host. */
  private static final HttpClient CLIENT =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(20))
          .build();

  public static boolean isAddress(String text) {
    return text.matches("(?i)https?://.*");
  }

  public static Endpoint of(String address, Login login) {
    try {
      var uri = new URI(address).parseServerAuthority();
      if (uri.getHost() != null && uri.getRawFragment() == null) {
        return new Endpoint(uri, login);
      }
      throw new URISyntaxException(address, "it needs a host, and no #");
    } catch (URISyntaxException e) {
      throw new Refusal(
          "reach the store",
          "the address is not valid (%s). Write one such as http://localhost:3030/shop."
              .formatted(e.getReason()));
    }
  }

  Endpoint withParameter(String encoded) {
    return new Endpoint(URI.create(uri + (uri.getRawQuery() == null ? "?" : "&") + encoded), login);
  }

  /**
   * Sends a request until it succeeds, or fails in a way that will not pass, and gives the body.
   */
  InputStream send(HttpRequest.Builder request) throws Failure {
    login.sign(request.uri(uri).header("User-Agent", "IRefine"));
    boolean mayHaveArrived = false;
    for (int attempt = 1; ; attempt++) {
      long pause = FIRST_PAUSE_MILLIS << (attempt - 1);
      boolean last = attempt == ATTEMPTS;
      String reason;
      try {
        var response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
        int status = response.statusCode();
        if (status / 100 == 2) {
          return response.body();
        }
        reason = explain(response);
        mayHaveArrived |= status >= 500 && status != 503;
        last |= !PASSING.contains(status);
        pause = Math.max(pause, askedPause(response));
      } catch (ConnectException | HttpConnectTimeoutException e) {
        reason =
            "nothing answers at %s. Check the address, and that the store is running."
                .formatted(uri.getAuthority());
      } catch (IOException e) {
        reason = broken(e);
        mayHaveArrived = true;
      } catch (InterruptedException e) {
        throw new Interruption();
      }
      if (last) {
        throw mayHaveArrived ? Failure.uncertain(reason) : Failure.certain(reason);
      }
      sleep(pause);
    }
  }

  String broken(Exception failure) {
    return "the connection to the store failed (%s). Check that it is running."
        .formatted(login.hide(ExceptionUtils.getRootCauseMessage(failure)));
  }

  private String explain(HttpResponse<InputStream> response) throws IOException {
    String said;
    try (InputStream body = response.body()) {
      said = StringUtils.normalizeSpace(login.hide(new String(body.readNBytes(1 << 16), UTF_8)));
    }
    String remedy =
        switch (response.statusCode()) {
          case 401, 403 -> "Log in with --auth, as a user who may do this.";
          case 404, 405, 415 -> "Check that the address is that of the right service.";
          case 413 -> "Give a smaller --batch.";
          case 301, 302, 303, 307, 308 -> "Give the address that it redirects to.";
          default -> response.statusCode() == 400 ? "Correct that." : "See the store's log.";
        };
    return "the store answered HTTP %s%s. %s"
        .formatted(
            response.statusCode(),
            said.isEmpty() || said.startsWith("<")
                ? ""
                : " (" + StringUtils.abbreviate(said, 300) + ")",
            remedy);
  }

  private static long askedPause(HttpResponse<?> response) {
    long seconds = NumberUtils.toLong(response.headers().firstValue("Retry-After").orElse(""));
    return 1000 * Math.min(seconds, LONGEST_PAUSE_SECONDS);
  }

  private static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new Interruption();
    }
  }
}
