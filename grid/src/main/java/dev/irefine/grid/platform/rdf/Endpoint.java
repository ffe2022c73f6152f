package dev.irefine.grid.platform.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.platform.Sink;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;

/** A service of a triple store. Every request to it is one that may be repeated. */
public record Endpoint(URI uri, Login login) implements Serializable {
  private static final int ATTEMPTS = 4;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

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

  HttpRequest.Builder request() {
    HttpRequest.Builder request = Response.request(uri);
    login.sign(request);
    return request;
  }

  /**
   * Sends a request until it succeeds, or fails in a way that will not pass. It follows no
   * redirect, so credentials reach no other host.
   */
  Response send(HttpRequest.Builder request, Patience patience) throws Sink.Failure {
    boolean mayHaveArrived = false;
    for (int attempt = 1; ; attempt++) {
      Failure failure;
      String reason;
      try {
        Response response = Response.to(request, patience);
        if (response.isSuccess()) {
          return response;
        }
        failure = response.failure();
        reason = explain(response);
      } catch (Failure unanswered) {
        failure = unanswered;
        reason = failure.getMessage() + ". Check the address, and that the store is running.";
      }
      mayHaveArrived |= failure.mayHaveArrived();
      if (attempt == ATTEMPTS || !failure.mayPass()) {
        throw mayHaveArrived ? Sink.Failure.uncertain(reason) : Sink.Failure.certain(reason);
      }
      Duration least = FIRST_PAUSE.multipliedBy(1L << (attempt - 1));
      sleep(Comparators.min(Comparators.max(least, failure.pause().orElse(least)), LONGEST_PAUSE));
    }
  }

  private String explain(Response response) {
    String remedy =
        switch (response.status()) {
          case 400 -> "Correct that.";
          case 401, 403 -> "Log in with --auth, as a user who may do this.";
          case 404, 405, 415 -> "Check that the address is that of the right service.";
          case 413 -> "Give a smaller --batch.";
          case 301, 302, 303, 307, 308 -> "Give the address that it redirects to.";
          default -> "See the store's log.";
        };
    return "the store answered HTTP %s%s. %s".formatted(response.status(), quote(response), remedy);
  }

  /** The store's own words in brackets, unless they are a page or do not come. */
  private String quote(Response response) {
    try (response) {
      String body = new String(response.body().readNBytes(1 << 16), UTF_8);
      String said = StringUtils.normalizeSpace(login.hide(body));
      return said.isEmpty() || said.startsWith("<")
          ? ""
          : " (" + StringUtils.abbreviate(said, 300) + ")";
    } catch (IOException cutOff) {
      return "";
    }
  }

  private static void sleep(Duration pause) {
    try {
      Thread.sleep(pause.toMillis());
    } catch (InterruptedException e) {
      throw new Interruption();
    }
  }
}
