package dev.irefine.grid.platform.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.FormatOption;
import java.io.Serializable;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Credentials for a store. It is no record, so that it never prints them. */
public final class Login implements Serializable {
  public static final FormatOption OPTION =
      new FormatOption(
          "--auth NAME",
          "triple store: log in with the `user:password`, or the bearer token, in the environment variable `IREFINE_SECRET_NAME`");

  /** Keeps a stranger's notebook from sending any other variable away. */
  private static final String PREFIX = "IREFINE_SECRET_";

  private static final long serialVersionUID = 1;

  private final String secret;

  private Login(String secret) {
    this.secret = secret;
  }

  public static Login from(Optional<String> name, Map<String, String> environment) {
    String secret = name.map(given -> environment.get(PREFIX + given)).orElse("").strip();
    // Neither message repeats the name, which may be the secret itself, typed by mistake.
    if (name.isPresent() && secret.isEmpty()) {
      throw new Refusal(
          "log in",
          "--auth NAME reads the environment variable IREFINE_SECRET_NAME, which is not set. Set it before you start Jupyter.");
    } else if (!secret.contains(":") && !secret.matches("[!-~]*")) {
      throw new Refusal(
          "log in", "the variable of --auth holds neither user:password nor a token. Correct it.");
    }
    return new Login(secret);
  }

  void sign(HttpRequest.Builder request) {
    if (!secret.isEmpty()) {
      request.setHeader(
          "Authorization", secret.contains(":") ? "Basic " + encoded() : "Bearer " + secret);
    }
  }

  /** A server's words without the credentials, which it may have quoted. */
  String hide(String text) {
    String hidden = text;
    for (String form : List.of(encoded(), secret, secret.substring(secret.indexOf(':') + 1))) {
      hidden = form.isEmpty() ? hidden : hidden.replace(form, "***");
    }
    return hidden;
  }

  private String encoded() {
    return Base64.getEncoder().encodeToString(secret.getBytes(UTF_8));
  }
}
