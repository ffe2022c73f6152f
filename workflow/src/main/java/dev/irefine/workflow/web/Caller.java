package dev.irefine.workflow.web;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Sends one request with its credentials, follows redirects, and gives the text of the reply. */
final class Caller {
  private static final int MAX_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS_KEEPING_THE_BODY = Set.of(301, 307, 308);
  private static final Set<Integer> REDIRECTS_TO_A_GET = Set.of(302, 303);

  private final HttpClient client;
  private final Access access;
  private final Credentials credentials;
  private final Duration timeout;

  Caller(HttpClient client, Access access, Credentials credentials, Duration timeout) {
    this.client = client;
    this.access = access;
    this.credentials = credentials;
    this.timeout = timeout;
  }

  String call(Request first) throws Failure, InterruptedException {
    Request request = first;
    boolean trusted = true;
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      Reply reply = Reply.to(build(request, trusted), client, timeout);
      Optional<String> location = reply.headers().firstValue("Location");
      boolean keepsBody = REDIRECTS_KEEPING_THE_BODY.contains(reply.status());
      if (location.isEmpty() || !(keepsBody || REDIRECTS_TO_A_GET.contains(reply.status()))) {
        return credentials.strike(reply.text());
      }
      URI next = Addresses.follow(request.address(), location.get());
      trusted &= isSameSite(request.address(), next);
      if (!trusted && !credentials.strike(next.toString()).equals(next.toString())) {
        throw new Failure("the service's redirect would take a credential to another host");
      }
      request = new Request(next, keepsBody ? request.body() : null);
    }
    throw new Failure("the service redirected more than " + MAX_REDIRECTS + " times");
  }

  /**
   * @param trusted whether the request still goes where the user sent it
   */
  private HttpRequest build(Request request, boolean trusted) {
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(trusted ? withParameters(request.address()) : request.address())
            .header("User-Agent", "IRefine")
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
    return builder.build();
  }

  /** A redirect may have brought the parameters along already. */
  private URI withParameters(URI address) {
    String text = address.toString();
    for (Header parameter : access.parameters()) {
      String pair =
          Addresses.escape(parameter.name()) + "=" + Addresses.escape(credentials.fill(parameter));
      if (!("&" + address.getRawQuery() + "&").contains("&" + pair + "&")) {
        text += (text.contains("?") ? "&" : "?") + pair;
      }
    }
    return URI.create(text);
  }

  /** The same origin, or its move from http to https. */
  private static boolean isSameSite(URI from, URI to) {
    String origin = Addresses.origin(from);
    return Stream.of(origin, origin.replaceFirst("^http:", "https:"))
        .anyMatch(Addresses.origin(to)::equals);
  }
}
