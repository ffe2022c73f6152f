package dev.irefine.workflow.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request, before any credential is added.
 *
 * @param body null for a GET
 */
public record Request(URI address, @Nullable String body) {
  /** A POST of one form field. */
  public static Request form(URI address, String field, String value) {
    return new Request(address, field + "=" + URLEncoder.encode(value, UTF_8));
  }

  /** What the body is taken for unless a header says otherwise. */
  String contentType() {
    boolean json = body != null && Pattern.compile("\\s*[{\\[]").matcher(body).lookingAt();
    return json ? "application/json" : "application/x-www-form-urlencoded; charset=UTF-8";
  }
}
