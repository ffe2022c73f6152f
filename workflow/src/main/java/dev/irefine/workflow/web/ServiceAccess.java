package dev.irefine.workflow.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What an operation adds to each of its requests. It is part of the recipe.
 *
 * @param parameters for the query string, where some services want their key
 * @param delay the least time from the start of one request to the start of the next
 */
public record ServiceAccess(List<Header> headers, List<Header> parameters, Duration delay) {
  public static final ServiceAccess PLAIN = new ServiceAccess(List.of(), List.of(), Duration.ZERO);
  private static final String HEADERS = "httpHeadersJson";
  private static final String PARAMETERS = "queryParameters";

  public ServiceAccess {
    for (Header header : headers) {
      try {
        HttpRequest.newBuilder().header(header.name(), header.value());
      } catch (IllegalArgumentException quotesTheValue) {
        throw new Refusal(
            "send the header \"" + header.name() + '"',
            "HTTP does not allow its name or its value, or sets it itself. Correct it or leave it out.");
      }
    }
  }

  public static ServiceAccess read(JsonFields json) {
    return new ServiceAccess(
        read(json, HEADERS),
        read(json, PARAMETERS),
        Duration.ofMillis(Math.max(0, json.integer("delay", 0))));
  }

  /** Adds the non-empty fields to an operation's JSON. Credentials are written as placeholders. */
  public ObjectNode writeTo(ObjectNode json) {
    write(json, HEADERS, headers);
    write(json, PARAMETERS, parameters);
    return delay.isZero() ? json : json.put("delay", delay.toMillis());
  }

  public boolean hasCredentials() {
    return all().anyMatch(Header::isCredential);
  }

  /** The environment variables that it reads. */
  public List<String> variables() {
    return all().flatMap(header -> header.variables().stream()).distinct().toList();
  }

  /**
   * The headers and parameters that could change an answer, for {@link Service#scope}. A secret is
   * included by its name, so stored answers stay valid when a token changes.
   */
  public String scope() {
    ObjectNode json = JsonFields.object();
    write(
        json,
        HEADERS,
        headers.stream()
            .map(header -> new Header(header.name().toLowerCase(Locale.ROOT), header.value()))
            .filter(header -> !header.name().equals("user-agent"))
            .sorted(Comparator.comparing(Header::name))
            .toList());
    write(json, PARAMETERS, parameters);
    return json.toString();
  }

  Stream<Header> all() {
    return Stream.concat(headers.stream(), parameters.stream());
  }

  /** OpenRefine lists its three headers even where they are empty, and then does not send them. */
  private static List<Header> read(JsonFields json, String field) {
    return json.objects(field).stream()
        .map(one -> new Header(one.text("name"), one.text("value", "")))
        .filter(header -> !header.value().isEmpty())
        .toList();
  }

  private static void write(ObjectNode json, String field, List<Header> headers) {
    for (Header header : headers) {
      json.withArrayProperty(field)
          .addObject()
          .put("name", header.name())
          .put("value", header.withPlaceholder().value());
    }
  }
}
