package dev.irefine.connectors.http;

import java.net.URI;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes a request through its redirects, with the cookies that they set. Those end with it, so no
 * reply depends on the requests before.
 *
 * @param deadline for each request
 * @param follows302 whether a 302 on a POST points to its result, as a 303 does. Otherwise it is a
 *     failure, since it as often means that the service has moved, or wants a login.
 */
public record Redirects(Supplier<Deadline> deadline, Signer signer, boolean follows302) {
  private static final int MAX = 10;
  private static final int FOUND = 302;
  private static final int SEE_OTHER = 303;

  /** The first response that is no redirect. */
  public WebResponse follow(WebRequest first) throws RequestFailure {
    WebRequest request = first;
    boolean onSite = true;
    @Nullable CookieJar cookies =
        null; // Its rules take a moment to load, and few requests need it.
    for (int redirects = 0; redirects <= MAX; redirects++) {
      try {
        WebRequest signed = signer.sign(request, onSite);
        WebResponse response =
            WebResponse.to(cookies == null ? signed : cookies.addTo(signed), deadline.get());
        WebRequest next = next(request, response);
        if (next == null) {
          return response;
        } else if (!response.header("Set-Cookie").isEmpty()) {
          cookies = cookies == null ? new CookieJar() : cookies;
          cookies.keep(response);
        }
        onSite &= Urls.isSameSite(request.address(), next.address());
        request = next;
      } catch (RequestFailure failure) {
        throw request.method().equals(first.method()) ? failure : failure.afterArrival();
      }
    }
    throw new RequestFailure("the service redirected more than " + MAX + " times").afterArrival();
  }

  /** Null if the response is no redirect. Otherwise it is closed. */
  private @Nullable WebRequest next(WebRequest request, WebResponse response)
      throws RequestFailure {
    if (!response.isRedirect()) {
      return null;
    }
    response.close();
    URI target = response.location();
    if (request.body() == null || (response.status() != FOUND && response.status() != SEE_OTHER)) {
      return request.to(target);
    } else if (response.status() == SEE_OTHER || follows302) {
      return WebRequest.get(target);
    }
    throw new RequestFailure(
            "the service answered the POST with HTTP 302, a redirect that would drop what was sent")
        .quoting(
            "it points to "
                + signer.redact(Urls.withoutQuery(target))
                + ". If the service has moved, give its new address; if the result is there, add --follow-302")
        .afterArrival();
  }

  /** Adds a caller's own headers and credentials to each request. */
  @FunctionalInterface
  public interface Signer {
    /**
     * The request as it is sent.
     *
     * @param onSite whether every redirect so far has stayed on the first site
     */
    WebRequest sign(WebRequest request, boolean onSite) throws RequestFailure;

    /** A server's words without the credentials. */
    default String redact(String words) {
      return words;
    }
  }
}
