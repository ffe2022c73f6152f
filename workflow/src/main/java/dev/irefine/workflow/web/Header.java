package dev.irefine.workflow.web;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A header, or a parameter of the query string. In its value, <code>{secret:NAME}</code> stands for
 * the environment variable {@code IREFINE_SECRET_NAME}. The prefix keeps a stranger's recipe from
 * reading any other.
 */
public record Header(String name, String value) {
  static final Pattern SECRET = Pattern.compile("\\{secret:(\\w+)}");
  private static final String VARIABLE_PREFIX = "IREFINE_SECRET_";
  private static final Pattern CREDENTIAL_NAME =
      Pattern.compile("(?i).*(authorization|cookie|token|secret|password|api.?key|(^|-)key)");

  /** Whether the value is a credential typed out, which must never be shown or written. */
  public boolean exposesCredential() {
    return CREDENTIAL_NAME.matcher(name).matches() && !SECRET.matcher(value).find();
  }

  /** The same, with a variable in place of a credential that is typed out. */
  public Header published() {
    return exposesCredential()
        ? new Header(name, "{secret:" + name.replaceAll("\\W", "_").toUpperCase(Locale.ROOT) + "}")
        : this;
  }

  /** The environment variables that it reads. */
  public List<String> variables() {
    return SECRET.matcher(value).results().map(secret -> variable(secret.group(1))).toList();
  }

  boolean isCredential() {
    return exposesCredential() || !variables().isEmpty();
  }

  static String variable(String secret) {
    return VARIABLE_PREFIX + secret;
  }

  @Override
  public String toString() {
    return name + ": " + published().value;
  }
}
