package dev.irefine.model.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Parses the JSON that users paste, which may have trailing commas and line breaks in strings. */
public final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(
              JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  /** The one value that the text holds. */
  public static JsonNode parse(String text) {
    try {
      return MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      throw malformed(e);
    }
  }

  /** The values that follow one another in the text. */
  public static List<JsonNode> parseAll(String text) {
    var reader =
        MAPPER.readerFor(JsonNode.class).without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    try (MappingIterator<JsonNode> values = reader.readValues(text)) {
      return values.readAll();
    } catch (JsonProcessingException e) {
      throw malformed(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Indented text that ends in a line feed. */
  public static String pretty(JsonNode json) {
    var indenter = new DefaultIndenter("  ", "\n");
    var separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    var printer =
        new DefaultPrettyPrinter(separators)
            .withObjectIndenter(indenter)
            .withArrayIndenter(indenter);
    try {
      return MAPPER.writer(printer).writeValueAsString(json) + "\n";
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The value at the start of the text, and how many characters it took. */
  public static Prefix parsePrefix(String text) {
    try (JsonParser parser = MAPPER.createParser(text)) {
      parser.nextToken();
      parser.skipChildren();
      parser.finishToken();
      int length = Math.min(text.length(), (int) parser.currentLocation().getCharOffset());
      if (parser.currentToken() != null && parser.currentToken().isNumeric()) {
        length = (int) parser.currentTokenLocation().getCharOffset() + parser.getTextLength();
      }
      return new Prefix(parse(text.substring(0, length)), length);
    } catch (JsonProcessingException e) {
      throw malformed(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The parser's message, without its note of where an unclosed bracket opened. */
  public static String cause(JsonProcessingException fault) {
    return fault
        .getOriginalMessage()
        .replaceAll("(?s) ?\\((start marker|for \\w+ starting) at.*", "");
  }

  private static Refusal malformed(JsonProcessingException e) {
    JsonLocation at = e.getLocation();
    String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    return new Refusal(
        "read the JSON", "it is malformed" + place + " (" + cause(e) + "). Correct it there.", e);
  }

  public record Prefix(JsonNode value, int length) {}
}
