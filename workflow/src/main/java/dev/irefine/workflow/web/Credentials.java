package dev.irefine.workflow.web;

import dev.irefine.connectors.http.Secret;
import dev.irefine.model.error.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * The secrets of one {@link ServiceAccess}. They are filled into requests, and redacted from
 * replies.
 */
final class Credentials {
  /**
   * A shorter secret could appear in a reply by chance, and redacting it would corrupt the data.
   */
  private static final int MIN_REDACTED_LENGTH = 8;

  private final Map<String, String> environment;
  private final Map<Secret, String> placeholders = new LinkedHashMap<>();

  /** Refuses a variable that is not set, or that no header could hold. */
  Credentials(ServiceAccess access, Map<String, String> environment) {
    this.environment = environment;
    access.all().forEach(this::learn);
  }

  /** The value to send. */
  String fill(Header header) {
    return Header.SECRET
        .matcher(header.value())
        .replaceAll(name -> Matcher.quoteReplacement(secret(name.group(1)).reveal()));
  }

  /** The text with each secret replaced by its name, as when a service echoes the request. */
  String redact(String text) {
    String redacted = text;
    for (var secret : placeholders.entrySet()) {
      redacted = secret.getKey().redact(redacted, secret.getValue());
    }
    return redacted;
  }

  private void learn(Header header) {
    if (header.exposesCredential()) {
      // What follows a scheme such as Bearer may come back alone.
      note(new Secret(header.value().replaceFirst("^\\w+ ", "")), header.withPlaceholder().value());
    }
    Header.SECRET
        .matcher(header.value())
        .results()
        .forEach(name -> note(secret(name.group(1)), name.group()));
  }

  private void note(Secret secret, String placeholder) {
    if (secret.reveal().length() >= MIN_REDACTED_LENGTH) {
      placeholders.put(secret, placeholder);
    }
  }

  private Secret secret(String name) {
    Optional<Secret> secret = Secret.named(name, environment);
    if (secret.isPresent() && secret.get().reveal().matches("[ -~]+")) {
      return secret.get();
    }
    throw new Refusal(
        "send {secret:" + name + "}",
        "the environment variable %s %s. Set it before you start Jupyter."
            .formatted(
                Secret.variable(name),
                secret.isEmpty() ? "is not set" : "holds something other than one line of ASCII"));
  }
}
