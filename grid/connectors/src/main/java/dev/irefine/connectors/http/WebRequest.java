package dev.irefine.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request.
 *
 * @param headers by name, in any case
 * @param body null for a GET
 */
public record WebRequest(
    String method, URI address, Map<String, String> headers, @Nullable String body) {
  private static final String FORM = "application/x-www-form-urlencoded; charset=UTF-8";
  private static final Pattern JSON_START = Pattern.compile("\\s*[{\\[]");

  public WebRequest {
    var anyCase = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
    anyCase.putAll(headers);
    headers = anyCase;
  }

  public static WebRequest get(URI address) {
    return new WebRequest("GET", address, Map.of(), null);
  }

  private static WebRequest post(URI address, String contentType, String body) {
    return new WebRequest("POST", address, Map.of("Content-Type", contentType), body);
  }

  /** A POST of JSON if the body starts with a bracket, and otherwise of a form. */
  public static WebRequest post(URI address, String body) {
    boolean json = JSON_START.matcher(body).lookingAt();
    return post(address, json ? "application/json" : FORM, body);
  }

  /** A POST of one form field. */
  public static WebRequest form(URI address, String field, String value) {
    return post(address, FORM, field + "=" + URLEncoder.encode(value, UTF_8));
  }

  /** A copy with a header added, or replaced if it is there already. */
  public WebRequest with(String header, String value) {
    var copy = new WebRequest(method, address, headers, body);
    copy.headers.put(header, value);
    return copy;
  }

  public WebRequest to(URI other) {
    return new WebRequest(method, other, headers, body);
  }

  /** Leaves out the headers, the path and the query, which may hold credentials. */
  @Override
  public String toString() {
    return method + " " + Urls.origin(address);
  }
}
