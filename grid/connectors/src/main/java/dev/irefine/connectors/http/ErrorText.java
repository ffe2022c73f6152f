package dev.irefine.connectors.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the reason that a server gives for a failure, as one short line. */
public final class ErrorText {
  private static final int MAX_LENGTH = 300;

  /**
   * The fields that hold error text in RFC 9457, OAuth, MediaWiki, the Wikibase service and common
   * frameworks.
   */
  private static final List<String> FIELDS =
      List.of(
          "title",
          "error",
          "errors",
          "error_description",
          "message",
          "msg",
          "info",
          "reason",
          "detail",
          "details");

  private ErrorText() {}

  /**
   * The reason in a JSON reply, or the empty string. Other fields are ignored, since they often
   * echo the request.
   */
  public static String of(JsonNode reply) {
    return line(words(reply));
  }

  /** The reason in a body. It is empty for a web page and for binary data. */
  static String of(byte[] body, UnaryOperator<String> redaction) {
    String text = new String(body, UTF_8).strip();
    if (text.startsWith("<") || StringUtils.containsAny(text, '\0', '\uFFFD')) {
      return "";
    }
    try {
      return line(redaction.apply(text.startsWith("{") ? words(Json.parse(text)) : text));
    } catch (Refusal notJson) {
      return "";
    }
  }

  private static String words(JsonNode json) {
    if (json.isTextual()) {
      return json.asText();
    }
    Stream<JsonNode> parts =
        json.isArray() ? json.valueStream() : FIELDS.stream().filter(json::has).map(json::get);
    return parts
        .map(ErrorText::words)
        .filter(StringUtils::isNotBlank)
        .distinct()
        .collect(joining(": "));
  }

  private static String line(String text) {
    return StringUtils.abbreviate(
        StringUtils.normalizeSpace(text.replaceAll("\\p{Cc}", " ")), MAX_LENGTH);
  }
}
