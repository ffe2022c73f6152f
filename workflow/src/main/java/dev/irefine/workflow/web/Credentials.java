package dev.irefine.workflow.web;

import dev.irefine.grid.fault.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * The secrets of one {@link Access}. They go out in requests, and are struck from what comes back.
 */
final class Credentials {
  /** A shorter secret could stand in a reply by chance, and striking it would corrupt the data. */
  private static final int LEAST_STRUCK = 8;

  private final Map<String, String> environment;
  private final Map<String, String> placeholders = new LinkedHashMap<>();

  /** Refuses a variable that is not set, or that no header could hold. */
  Credentials(Access access, Map<String, String> environment) {
    this.environment = environment;
    access
        .all()
        .forEach(
            header -> {
              if (header.exposesCredential()) {
                // What follows a scheme such as Bearer may come back alone.
                note(header.value().replaceFirst("^\\w+ ", ""), header.published().value());
              }
              Header.SECRET
                  .matcher(header.value())
                  .results()
                  .forEach(secret -> note(valueOf(secret.group(1)), secret.group()));
            });
  }

  /** The value to send. */
  String fill(Header header) {
    return Header.SECRET
        .matcher(header.value())
        .replaceAll(secret -> Matcher.quoteReplacement(valueOf(secret.group(1))));
  }

  /** The text with each secret replaced by its name, as when a service echoes the request. */
  String strike(String text) {
    String struck = text;
    for (var secret : placeholders.entrySet()) {
      struck = struck.replace(secret.getKey(), secret.getValue());
    }
    return struck;
  }

  private void note(String secret, String placeholder) {
    if (secret.length() >= LEAST_STRUCK) {
      Stream.of(secret, Addresses.escape(secret), secret.replace("/", "\\/"))
          .forEach(form -> placeholders.put(form, placeholder));
    }
  }

  private String valueOf(String secret) {
    String variable = Header.variable(secret);
    String value = environment.getOrDefault(variable, "").strip();
    if (!value.matches("[ -~]+")) {
      String fault =
          value.isEmpty() ? "is not set" : "holds something other than one line of ASCII";
      throw new Refusal(
          "send {secret:" + secret + "}",
          "the environment variable "
              + variable
              + " "
              + fault
              + ". Set it before you start Jupyter.");
    }
    return value;
  }
}
