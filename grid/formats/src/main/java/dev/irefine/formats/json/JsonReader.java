package dev.irefine.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.error.FileMessages;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextReader;
import dev.irefine.formats.tree.TreeReader;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import dev.irefine.model.text.Numbers;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a sequence of JSON values. It accepts comments, trailing commas, raw control characters and
 * NaN.
 */
final class JsonReader implements TreeReader {
  static final JsonFactory PARSERS =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .build();

  private final TextReader text;
  private final JsonParser parser;
  private @Nullable String name;
  private @Nullable Object value;

  JsonReader(LineRange range) {
    text = range.reader();
    try {
      parser = PARSERS.createParser(text);
    } catch (IOException e) {
      throw FileMessages.damaged(e);
    }
  }

  @Override
  public Step next() {
    text.startValue();
    try {
      JsonToken token = parser.nextToken();
      name = null;
      if (token == JsonToken.FIELD_NAME) {
        name = parser.currentName();
        token = parser.nextToken();
      }
      return token == null || token.isStructEnd() ? Step.END : step(token);
    } catch (TextReader.Overlong e) {
      throw FileLimits.cellTooLong("on line " + line());
    } catch (JsonProcessingException e) {
      throw malformed(e);
    } catch (IOException e) {
      throw FileMessages.damaged(e);
    }
  }

  @Override
  public @Nullable String name() {
    return name;
  }

  @Override
  public @Nullable Object value() {
    return value;
  }

  private Step step(JsonToken token) throws IOException {
    if (!token.isStructStart()) {
      value = cell(token);
      return Step.VALUE;
    } else if (parser.getParsingContext().getNestingDepth() > FileLimits.NESTING) {
      throw FileLimits.nestedTooDeeply(line());
    }
    return token == JsonToken.START_ARRAY ? Step.LIST : Step.OBJECT;
  }

  /** Converts a scalar to a cell. A number that a long or a double cannot hold stays text. */
  private @Nullable Object cell(JsonToken token) throws IOException {
    return switch (token) {
      case VALUE_NULL -> null;
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
              ? parser.getText()
              : (Object) parser.getLongValue();
      case VALUE_NUMBER_FLOAT -> decimal(parser.getText(), parser.getDoubleValue());
      default -> parser.getText();
    };
  }

  private static Object decimal(String written, double nearest) {
    boolean named = Character.isLetter(written.charAt(written.length() - 1)); // NaN or Infinity
    return named || Numbers.keepsDigits(written, nearest) ? (Object) nearest : written;
  }

  private long line() {
    return text.lineInFile(parser.currentTokenLocation().getLineNr());
  }

  private Refusal malformed(JsonProcessingException fault) {
    JsonLocation at = fault.getLocation() == null ? parser.currentLocation() : fault.getLocation();
    long line = text.lineInFile(at.getLineNr());
    return new Refusal(
        "load",
        fault instanceof JsonEOFException
            ? "the JSON breaks off on line %s. Check that it was saved or copied whole."
                .formatted(line)
            : "the JSON is malformed on line %s, column %s (%s). Correct it there."
                .formatted(line, at.getColumnNr(), Json.cause(fault)));
  }
}
