package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The content of requests. A field that a front end leaves out takes the protocol's default. */
sealed interface RequestContent {
  record Execute(
      String code,
      @Nullable String cellId,
      boolean silent,
      boolean storeHistory,
      boolean stopOnError,
      Map<String, String> userExpressions,
      Set<String> deletedCells)
      implements RequestContent {

    static Execute of(JupyterMessage message) {
      JsonNode content = message.content();
      boolean silent = content.path("silent").asBoolean(false);
      return new Execute(
          content.path("code").asText(""),
          message.metadata().path("cellId").textValue(),
          silent,
          !silent && content.path("store_history").asBoolean(true),
          !silent && content.path("stop_on_error").asBoolean(true),
          content
              .path("user_expressions")
              .propertyStream()
              .collect(Collectors.toMap(Map.Entry::getKey, field -> field.getValue().asText())),
          message
              .metadata()
              .path("deletedCells")
              .valueStream()
              .map(JsonNode::asText)
              .collect(Collectors.toSet()));
    }
  }

  /** Code with a cursor in it. The protocol counts code points; {@code cursor} is in UTF-16. */
  record Code(String text, int cursor) implements RequestContent {
    static Code of(JupyterMessage message) {
      String text = message.content().path("code").asText("");
      int length = text.codePointCount(0, text.length());
      int cursor =
          Math.max(0, Math.min(message.content().path("cursor_pos").asInt(length), length));
      return new Code(text, text.offsetByCodePoints(0, cursor));
    }

    int codePointsBefore(int offset) {
      return text.codePointCount(0, offset);
    }
  }

  /** A query for earlier cells: a {@code range}, the {@code tail} or a {@code search}. */
  record History(
      String access,
      boolean output,
      int session,
      int start,
      int stop,
      int limit,
      String pattern,
      boolean unique)
      implements RequestContent {

    static History of(JupyterMessage message) {
      JsonNode content = message.content();
      return new History(
          content.path("hist_access_type").asText("range"),
          content.path("output").asBoolean(false),
          content.path("session").asInt(0),
          content.path("start").asInt(0),
          content.path("stop").asInt(Integer.MAX_VALUE),
          content.path("n").asInt(Integer.MAX_VALUE),
          content.path("pattern").asText("*"),
          content.path("unique").asBoolean(false));
    }
  }
}
