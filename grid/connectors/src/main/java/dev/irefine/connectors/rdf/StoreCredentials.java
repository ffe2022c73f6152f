package dev.irefine.connectors.rdf;

import dev.irefine.connectors.http.Secret;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How to log in to a store.
 *
 * @param secret {@code user:password}, a token, or null for no login
 */
public record StoreCredentials(@Nullable Secret secret) implements Serializable {
  public static final FormatOption OPTION =
      new FormatOption(
          "--auth NAME",
          "triple store: log in. Put your `user:password` or your bearer token in the environment variable `IREFINE_SECRET_NAME`, with the NAME that you give here");

  public static StoreCredentials from(Optional<String> name, Map<String, String> environment) {
    if (name.isEmpty()) {
      return new StoreCredentials(null);
    }
    // Neither message repeats the name, which may be the secret itself, typed by mistake.
    Optional<Secret> secret = Secret.named(name.get(), environment);
    if (secret.isEmpty()) {
      throw new Refusal(
          "log in",
          "--auth NAME reads the environment variable IREFINE_SECRET_NAME, which is not set. Set it before you start Jupyter.");
    } else if (!secret.get().reveal().matches("(?s).*:.*|[!-~]+")) {
      throw new Refusal(
          "log in", "the variable of --auth holds neither user:password nor a token. Correct it.");
    }
    return new StoreCredentials(secret.get());
  }

  WebRequest sign(WebRequest request) {
    if (secret == null) {
      return request;
    }
    String text = secret.reveal();
    return request.with("Authorization", text.contains(":") ? secret.asBasic() : "Bearer " + text);
  }

  /** Removes the credentials, and the password on its own, from a server's text. */
  String redact(String words) {
    if (secret == null) {
      return words;
    }
    var password = new Secret(StringUtils.substringAfter(secret.reveal(), ':'));
    return password.redact(secret.redact(words, "***"), "***");
  }
}
