package dev.irefine.workflow.web;

import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.http.Urls;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Set;

/** Sends one request with its credentials, follows redirects, and gives the text of the reply. */
record Caller(Access access, Credentials credentials, Duration timeout) {
  private static final Set<Integer> REDIRECTS_TO_A_GET = Set.of(302, 303);

  String call(Request first) throws Failure {
    Request request = first;
    boolean trusted = true;
    for (int redirects = 0; redirects <= Response.MAX_REDIRECTS; redirects++) {
      Patience patience = Patience.inAll(timeout);
      try (Response response = Response.to(build(request, trusted), patience)) {
        URI next = response.redirect().orElse(null);
        if (next == null) {
          return credentials.strike(Reply.text(response, patience));
        }
        trusted &= Urls.isSameSite(request.address(), next);
        if (!trusted && !credentials.strike(next.toString()).equals(next.toString())) {
          throw new Failure("the service's redirect would take a credential to another host");
        }
        request =
            new Request(
                next, REDIRECTS_TO_A_GET.contains(response.status()) ? null : request.body());
      }
    }
    throw new Failure("the service redirected more than " + Response.MAX_REDIRECTS + " times");
  }

  /**
   * @param trusted whether the request still goes where the user sent it
   */
  private HttpRequest.Builder build(Request request, boolean trusted) {
    HttpRequest.Builder builder =
        Response.request(trusted ? withParameters(request.address()) : request.address())
            .header("Accept-Encoding", "gzip");
    if (request.body() != null) {
      builder
          .POST(HttpRequest.BodyPublishers.ofString(request.body()))
          .header("Content-Type", request.contentType());
    }
    for (Header header : access.headers()) {
      if (trusted || !header.isCredential()) {
        builder.setHeader(header.name(), credentials.fill(header));
      }
    }
    return builder;
  }

  /** A redirect may have brought the parameters along already. */
  private URI withParameters(URI address) {
    String text = address.toString();
    for (Header parameter : access.parameters()) {
      String pair = Urls.escape(parameter.name()) + "=" + Urls.escape(credentials.fill(parameter));
      if (!("&" + address.getRawQuery() + "&").contains("&" + pair + "&")) {
        text += (text.contains("?") ? "&" : "?") + pair;
      }
    }
    return URI.create(text);
  }
}
