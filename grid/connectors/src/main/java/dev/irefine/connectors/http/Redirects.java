package dev.irefine.connectors.http;

import java.net.URI;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows the redirects of a request, with the cookies that they set. The cookies are then
 * discarded, so no response depends on an earlier request.
 *
 * @param deadline gives the deadline of each request in the chain
 * @param follows302 whether a 302 after a POST points to the result, as a 303 does. Otherwise it is
 *     a failure, since it just as often means that the service has moved or wants a login.
 */
public record Redirects(Supplier<Deadline> deadline, Signer signer, boolean follows302) {
  private static final int MAX = 10;
  private static final int FOUND = 302;
  private static final int SEE_OTHER = 303;

  /** Returns the first response that is not a redirect. */
  public WebResponse follow(WebRequest first) throws RequestFailure {
    WebRequest request = first;
    boolean onSite = true;
    @Nullable CookieJar cookies = null; // Created lazily, as it is slow to load.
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

  /**
   * The request that a redirect leads to, or null if the response is not one. A redirect is closed.
   */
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

    /** Removes the credentials from text that a server sent. */
    default String redact(String words) {
      return words;
    }
  }
}
