package dev.irefine.connectors.rdf;

import dev.irefine.connectors.common.BatchSink;
import dev.irefine.connectors.http.Deadline;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.RetryPolicy;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.connectors.http.WebResponse;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.net.URI;

/** An HTTP endpoint of a triple store. Every request to it is idempotent, and so may be retried. */
public record StoreEndpoint(URI uri, StoreCredentials credentials, UserAgent userAgent)
    implements Serializable {
  public static final FormatOption USER_AGENT =
      new FormatOption(UserAgent.OPTION, "triple store: " + UserAgent.HELP);

  public static StoreEndpoint of(
      String address, StoreCredentials credentials, UserAgent userAgent) {
    try {
      if (address.contains("#")) {
        throw new RequestFailure("it holds a #");
      }
      return new StoreEndpoint(Urls.parse(address), credentials, userAgent);
    } catch (RequestFailure failure) {
      throw new Refusal(
          "reach the store",
          "the address is not valid (%s). Write one such as http://localhost:3030/shop."
              .formatted(failure.getMessage()));
    }
  }

  StoreEndpoint withParameter(String encoded) {
    return new StoreEndpoint(
        URI.create(uri + (uri.getRawQuery() == null ? "?" : "&") + encoded),
        credentials,
        userAgent);
  }

  /**
   * Sends a request, and retries after temporary failures. It follows no redirects, so credentials
   * and triples reach no other host.
   */
  WebResponse send(WebRequest request, Deadline deadline) throws BatchSink.Failure {
    WebRequest signed = credentials.sign(request.with(UserAgent.HEADER, userAgent.text()));
    boolean mayHaveArrived = false;
    for (int attempt = 0; ; attempt++) {
      RequestFailure failure;
      String reason;
      try {
        WebResponse response = WebResponse.to(signed, deadline);
        if (response.isSuccess()) {
          return response;
        }
        reason = explain(response);
        failure = response.failure();
      } catch (RequestFailure unanswered) {
        failure = unanswered;
        reason = failure.getMessage() + ". Check the address, and that the store is running.";
      }
      mayHaveArrived |= failure.mayHaveArrived();
      try {
        RetryPolicy.USUAL.awaitRetry(failure, attempt);
      } catch (RequestFailure last) {
        throw mayHaveArrived
            ? BatchSink.Failure.uncertain(reason)
            : BatchSink.Failure.certain(reason);
      }
    }
  }

  private String explain(WebResponse response) throws RequestFailure {
    try (response) {
      String said = response.reason(credentials::redact);
      return "the store answered HTTP %s%s. %s"
          .formatted(response.status(), said.isEmpty() ? "" : " (" + said + ")", remedy(response));
    }
  }

  private String remedy(WebResponse response) throws RequestFailure {
    if (response.isRedirect()) {
      return "Give the address that it redirects to: "
          + credentials.redact(Urls.withoutQuery(response.location()));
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
