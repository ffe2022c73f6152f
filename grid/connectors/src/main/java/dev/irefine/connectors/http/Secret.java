package dev.irefine.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A password, a token or a key. It is not a record, so that {@code toString} cannot reveal it. */
public final class Secret implements Serializable {
  /**
   * Only variables with this prefix are read, so someone else's notebook or recipe cannot leak any
   * other.
   */
  private static final String PREFIX = "IREFINE_SECRET_";

  private static final long serialVersionUID = 1;

  private final String text;

  public Secret(String text) {
    this.text = text;
  }

  /** The environment variable that holds the secret of this name. */
  public static String variable(String name) {
    return PREFIX + name;
  }

  /** The secret of this name. Empty if its variable is blank or not set. */
  public static Optional<Secret> named(String name, Map<String, String> environment) {
    return Optional.of(environment.getOrDefault(variable(name), "").strip())
        .filter(text -> !text.isEmpty())
        .map(Secret::new);
  }

  public String reveal() {
    return text;
  }

  /** The {@code Authorization} header of a {@code user:password}. */
  public String asBasic() {
    return "Basic " + base64();
  }

  /**
   * Removes this secret from a server's text, in which it may be plain, Base64, URL-escaped or
   * JSON-escaped.
   */
  public String redact(String words, String placeholder) {
    return StringUtils.replaceEach(
        words,
        new String[] {text, base64(), Urls.escape(text), text.replace("/", "\\/")},
        new String[] {placeholder, placeholder, placeholder, placeholder});
  }

  private String base64() {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }
}
