package dev.irefine.grid.platform.rdf;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Request;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.http.RetryPolicy;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.http.UserAgent;
import dev.irefine.grid.platform.Sink;
import java.io.Serializable;
import java.net.URI;

/** A service of a triple store. Every request to it is one that may be repeated. */
public record Endpoint(URI uri, Login login, UserAgent userAgent) implements Serializable {
  public static final FormatOption USER_AGENT =
      new FormatOption(UserAgent.OPTION, "triple store: " + UserAgent.HELP);

  public static Endpoint of(String address, Login login, UserAgent userAgent) {
    try {
      if (address.contains("#")) {
        throw new Failure("it holds a #");
      }
      return new Endpoint(Urls.parse(address), login, userAgent);
    } catch (Failure failure) {
      throw new Refusal(
          "reach the store",
          "the address is not valid (%s). Write one such as http://localhost:3030/shop."
              .formatted(failure.getMessage()));
    }
  }

  Endpoint withParameter(String encoded) {
    return new Endpoint(
        URI.create(uri + (uri.getRawQuery() == null ? "?" : "&") + encoded), login, userAgent);
  }

  /**
   * Sends a request until it succeeds, or fails in a way that will not pass. It follows no
   * redirect, so credentials and triples reach no other host.
   */
  Response send(Request request, Patience patience) throws Sink.Failure {
    Request signed = login.sign(request.with(UserAgent.HEADER, userAgent.text()));
    boolean mayHaveArrived = false;
    for (int attempt = 0; ; attempt++) {
      Failure failure;
      String reason;
      try {
        Response response = Response.to(signed, patience);
        if (response.isSuccess()) {
          return response;
        }
        reason = explain(response);
        failure = response.failure();
      } catch (Failure unanswered) {
        failure = unanswered;
        reason = failure.getMessage() + ". Check the address, and that the store is running.";
      }
      mayHaveArrived |= failure.mayHaveArrived();
      try {
        RetryPolicy.USUAL.awaitRetry(failure, attempt);
      } catch (Failure last) {
        throw mayHaveArrived ? Sink.Failure.uncertain(reason) : Sink.Failure.certain(reason);
      }
    }
  }

  private String explain(Response response) throws Failure {
    try (response) {
      String said = response.reason(login::hide);
      return "the store answered HTTP %s%s. %s"
          .formatted(response.status(), said.isEmpty() ? "" : " (" + said + ")", remedy(response));
    }
  }

  private String remedy(Response response) throws Failure {
    if (response.isRedirect()) {
      return "Give the address that it redirects to: "
          + login.hide(Urls.withoutQuery(response.location()));
    }
    return switch (response.status()) {
      case 400 -> "Correct that.";
      case 401, 403 -> "Log in with --auth, as a user who may do this.";
      case 404, 405, 415 -> "Check that the address is that of the right service.";
      case 413 -> "Give a smaller --batch.";
      default -> "See the store's log.";
    };
  }
}
