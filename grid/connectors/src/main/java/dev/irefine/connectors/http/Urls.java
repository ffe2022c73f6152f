package dev.irefine.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Parses HTTP and HTTPS addresses as leniently as a browser does. Other schemes are refused. */
public final class Urls {
  private static final Pattern PARTS = Pattern.compile("(?is)(https?)://([^/?#]+)([^#]*).*");
  private static final Pattern UNSAFE =
      Pattern.compile("[^-\\w.~!$&'()*+,;=:@/?%]|%(?!\\p{XDigit}{2})");
  private static final int MAX_LENGTH = 1 << 16;
  private static final int MAX_PORT = 65_535;

  private Urls() {}

  /** Whether a text is meant as a web address, valid or not. */
  public static boolean isWeb(String text) {
    return text.matches("(?is)https?://.*");
  }

  /** Parses an address. Spaces and non-ASCII characters are escaped, and a fragment is dropped. */
  public static URI parse(String text) throws RequestFailure {
    Matcher parts = PARTS.matcher(text.strip());
    if (!parts.matches()) {
      throw new RequestFailure("the address does not start with http:// or https://");
    } else if (parts.group(2).contains("@")) {
      throw new RequestFailure("the address holds a user name; credentials go in a header");
    } else if (text.length() > MAX_LENGTH) {
      throw new RequestFailure(
          "the address is longer than " + Words.count(MAX_LENGTH, "character"));
    }
    try {
      String rest = escapeUnsafe(parts.group(3));
      URI address =
          new URI(
              (parts.group(1) + "://" + IDN.toASCII(parts.group(2))).toLowerCase(Locale.ROOT)
                  + (rest.startsWith("/") ? "" : "/")
                  + rest);
      URI server = server(address);
      if (server.getHost() == null || server.getPort() > MAX_PORT) {
        throw noHost();
      }
      return address;
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw noHost();
    }
  }

  /** The scheme, host and port of an address, if it is one. */
  public static Optional<String> originOf(String text) {
    try {
      return Optional.of(origin(parse(text)));
    } catch (RequestFailure notAnAddress) {
      return Optional.empty();
    }
  }

  /**
   * Returns a service's address if it is valid. It is checked early because it is saved in recipes.
   */
  public static String ofService(String text) {
    try {
      parse(text);
      return text;
    } catch (RequestFailure failure) {
      throw new Refusal(
          "use the service",
          failure.getMessage() + ". Give one such as https://example.org/reconcile.",
          failure);
    }
  }

  public static String origin(URI address) {
    int port = unusualPort(address);
    return address.getScheme() + "://" + host(address) + (port < 0 ? "" : ":" + port);
  }

  /** An address for use in a message. The query is left out, since it may hold an API key. */
  public static String withoutQuery(URI address) {
    return origin(address) + address.getRawPath();
  }

  static String host(URI address) {
    return address.getRawAuthority().substring(0, server(address).getHost().length());
  }

  /** The port, or a negative number if it is the scheme's default. */
  static int unusualPort(URI address) {
    int port = server(address).getPort();
    return port == (address.getScheme().equals("https") ? 443 : 80) ? -1 : port;
  }

  /** Whether credentials may follow a redirect: to the same origin, or from its http to https. */
  public static boolean isSameSite(URI from, URI to) {
    return origin(to).equals(origin(from))
        || origin(to).equals(origin(from).replaceFirst("^http:", "https:"));
  }

  /** Where a {@code Location} header leads. */
  static URI follow(URI from, String location) throws RequestFailure {
    try {
      if (PARTS.matcher(location).matches()) {
        return parse(location);
      }
      String relative = escapeUnsafe(StringUtils.substringBefore(location, "#"));
      // URI.resolve follows RFC 2396, which drops the last segment before a lone query.
      return parse(
          from.resolve(relative.startsWith("?") ? from.getRawPath() + relative : relative)
              .toString());
    } catch (IllegalArgumentException | RequestFailure e) {
      throw new RequestFailure("the service redirected to something other than a web address")
          .afterArrival();
    }
  }

  /** Percent-encodes text as one component of an address. */
  public static String escape(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  /**
   * A URI from which the host's length and the port can be read. Java parses neither if the host
   * has an underscore, as the names of containers often do.
   */
  private static URI server(URI address) {
    return address.getHost() != null
        ? address
        : URI.create("//" + StringUtils.defaultString(address.getRawAuthority()).replace('_', 'x'));
  }

  private static String escapeUnsafe(String text) {
    return UNSAFE.matcher(text).replaceAll(unsafe -> escape(unsafe.group()));
  }

  private static RequestFailure noHost() {
    return new RequestFailure("the address has no valid host");
  }
}
