package dev.irefine.formats.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Optional;

/** What users type for a source that is not a local path. */
public final class Addresses {
  /** An at sign after the host's place, which itself holds one, or a colon with no port. */
  private static final String UNCLEAR_USER = "(?s)://(?=[^/?#]*(?:@|:(?!\\d+[/?#,])))[^/?#]*+.*@.*";

  private Addresses() {}

  /** A scheme has two letters or more, which tells it from a drive. */
  public static boolean isAddress(String typed) {
    return typed.matches("(?s)[A-Za-z][\\w+.-]+://.*");
  }

  /** In lower case or not, as typed. */
  public static String scheme(String address) {
    return address.substring(0, address.indexOf(':'));
  }

  /**
   * A text without the credentials and the query of any address in it, so that it may stand in
   * outputs. Where a password may reach beyond the host's place, only the scheme is left.
   */
  public static String shown(String text) {
    return withoutUser(text.replaceFirst(UNCLEAR_USER, "://…"))
        .replaceFirst("(?is)(https?://[^?#]*[?#]).+", "$1…");
  }

  /** The host and the path alone. */
  public static String path(String address) {
    return withoutUser(address).replaceFirst("^[^:]*://", "").replaceFirst("(?s)[?#].*", "");
  }

  /** What a {@code file} address names. As in Hadoop, its percent signs are not escapes. */
  public static Optional<Path> localPath(String address) {
    return scheme(address).equalsIgnoreCase("file")
        ? Optional.of(new File(address.replaceFirst("^[^:]*://[^/]*", "")).toPath())
        : Optional.empty();
  }

  /** Unlike in a form, a plus is itself, and so is a percent sign that starts no escape. */
  public static String unescape(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  private static String withoutUser(String text) {
    return text.replaceFirst("://[^/?#]*@", "://");
  }
}
