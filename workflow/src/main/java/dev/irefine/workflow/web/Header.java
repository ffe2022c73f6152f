package dev.irefine.workflow.web;

import dev.irefine.connectors.http.Secret;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A header, or a parameter of the query string. In its value, <code>{secret:NAME}</code> stands for
 * the environment variable {@code IREFINE_SECRET_NAME}.
 */
public record Header(String name, String value) {
  static final Pattern SECRET = Pattern.compile("\\{secret:(\\w+)}");

  private static final Pattern CREDENTIAL_NAME =
      Pattern.compile("(?i).*(authorization|cookie|token|secret|password|api.?key|(^|-)key)");

  /** Whether the value is a credential typed out, which must never be shown or written. */
  public boolean exposesCredential() {
    return CREDENTIAL_NAME.matcher(name).matches() && !SECRET.matcher(value).find();
  }

  /** The same, with a variable in place of a credential that is typed out. */
  public Header withPlaceholder() {
    return exposesCredential()
        ? new Header(name, "{secret:" + name.replaceAll("\\W", "_").toUpperCase(Locale.ROOT) + "}")
        : this;
  }

  /** The environment variables that it reads. */
  public List<String> variables() {
    return SECRET.matcher(value).results().map(secret -> Secret.variable(secret.group(1))).toList();
  }

  boolean isCredential() {
    return exposesCredential() || !variables().isEmpty();
  }

  @Override
  public String toString() {
    return name + ": " + withPlaceholder().value;
  }
}
