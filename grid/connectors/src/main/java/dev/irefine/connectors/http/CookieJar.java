package dev.irefine.connectors.http;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hc.client5.http.cookie.BasicCookieStore;
import org.apache.hc.client5.http.cookie.Cookie;
import org.apache.hc.client5.http.cookie.CookieOrigin;
import org.apache.hc.client5.http.cookie.CookieSpec;
import org.apache.hc.client5.http.cookie.CookieStore;
import org.apache.hc.client5.http.cookie.MalformedCookieException;
import org.apache.hc.client5.http.impl.cookie.RFC6265CookieSpecFactory;
import org.apache.hc.client5.http.psl.PublicSuffixMatcherLoader;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.message.BasicHeader;

/**
 * Keeps the cookies of one chain of redirects, following RFC 6265. Unlike the RFC, it treats
 * another port as another site, as it is for credentials. HttpClient's own cookie handling is not
 * used, because it logs the cookies that it rejects.
 */
final class CookieJar {
  private static final CookieSpec RULES =
      new RFC6265CookieSpecFactory(PublicSuffixMatcherLoader.getDefault()).create(null);

  private final Map<Integer, CookieStore> byPort = new HashMap<>();

  void keep(WebResponse response) {
    URI address = response.request().address();
    for (String line : response.headers("Set-Cookie")) {
      try {
        for (Cookie cookie : RULES.parse(new BasicHeader("Set-Cookie", line), origin(address))) {
          RULES.validate(cookie, origin(address));
          store(address).addCookie(cookie);
        }
      } catch (MalformedCookieException foreignOrUnreadable) {
        // The RFC says to ignore such a cookie, and to go on with the others.
      }
    }
  }

  /** The request with the cookies of its address, after any that the user gave. */
  WebRequest addTo(WebRequest request) {
    List<Cookie> matching =
        store(request.address()).getCookies().stream()
            .filter(cookie -> RULES.match(cookie, origin(request.address())))
            .toList();
    if (matching.isEmpty()) {
      return request;
    }
    return request.with(
        "Cookie",
        Stream.concat(
                Stream.ofNullable(request.headers().get("Cookie")),
                RULES.formatCookies(matching).stream().map(Header::getValue))
            .collect(joining("; ")));
  }

  private CookieStore store(URI address) {
    return byPort.computeIfAbsent(Urls.unusualPort(address), port -> new BasicCookieStore());
  }

  private static CookieOrigin origin(URI address) {
    return new CookieOrigin(
        Urls.host(address), 0, address.getRawPath(), address.getScheme().equals("https"));
  }
}
