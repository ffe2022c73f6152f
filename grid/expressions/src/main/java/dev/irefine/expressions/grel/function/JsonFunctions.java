package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;
import static dev.irefine.expressions.grel.function.ParameterType.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.grel.value.CellFields;
import dev.irefine.expressions.grel.value.HasFields;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Interruption;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Into and out of JSON. */
final class JsonFunctions {
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES).build();
  private static final ObjectWriter PRETTY =
      JSON.writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "parseJson(text)",
                  "Reads JSON text. Then take a field with a dot, or an element with square brackets.")
              .example("'{\"a\": [5, 6]}'.parseJson().a[1]", "6")
              .nullIfLenient()
              .as(TEXT, JsonFunctions::parse),
          function("jsonize(input)", "Writes a value as JSON.")
              .example("['a', 1, null].jsonize()", "[ \"a\", 1, null ]")
              .needs("values, not rows or cells. Give the value of each cell")
              .untyped(1, 1, arguments -> write(arguments[0])),
          function(
                  "parseUri(string)",
                  "Splits a web address into the fields scheme, host, port, path, query, authority, fragment and query_params.")
              .example("'https://example.org/a?b=1'.parseUri().host", "example.org")
              .as(STRING, JsonFunctions::parseUri));

  private JsonFunctions() {}

  private static Object parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      return new CellError(
          place == null
              ? "parseJson cannot read JSON so long or so deeply nested"
              : "parseJson finds a mistake at line "
                  + place.getLineNr()
                  + ", column "
                  + place.getColumnNr());
    }
  }

  private static Object write(@Nullable Object value) {
    try {
      return PRETTY.writeValueAsString(toJson(value));
    } catch (JsonProcessingException e) {
      return new CellError("jsonize cannot write arrays so deeply nested");
    }
  }

  private static JsonNode toJson(@Nullable Object value) {
    if (value instanceof JsonNode json) {
      return json;
    } else if (value instanceof Double real) {
      // A whole decimal loses its fraction, but -0.0 keeps its sign.
      return real.equals((double) real.longValue())
          ? JSON.getNodeFactory().numberNode(real.longValue())
          : JSON.getNodeFactory().numberNode(real);
    } else if (value == null || value instanceof Long || value instanceof Boolean) {
      return CellJson.write(value);
    } else if (value instanceof CellFields cell) {
      return toJson(cell.value());
    }
    @Nullable Object[] elements = Values.array(value);
    if (elements == null && value instanceof HasFields) {
      throw new IllegalArgumentException("It has fields");
    } else if (elements == null) {
      return CellJson.write(Values.label(value));
    }
    Interruption.check();
    return JSON.createArrayNode()
        .addAll(Arrays.stream(elements).map(JsonFunctions::toJson).toList());
  }

  private static Object parseUri(String text) {
    URI uri;
    try {
      // Going through URL rejects an address without a known scheme. It opens no connection.
      uri = new URI(text.trim()).toURL().toURI();
    } catch (URISyntaxException | MalformedURLException | IllegalArgumentException e) {
      return new CellError(
          "parseUri needs a valid address that starts with a scheme such as https");
    }
    ObjectNode parts =
        JSON.createObjectNode()
            .put("scheme", uri.getScheme())
            .put("host", uri.getHost())
            .put("port", uri.getPort())
            .put("path", uri.getPath())
            .put("query", uri.getQuery())
            .put("authority", uri.getAuthority())
            .put("fragment", Objects.requireNonNullElse(uri.getFragment(), ""));
    ObjectNode parameters = parts.putObject("query_params");
    for (String pair : StringUtils.split(Objects.requireNonNullElse(uri.getRawQuery(), ""), '&')) {
      parameters.put(
          URLDecoder.decode(StringUtils.substringBefore(pair, '='), UTF_8),
          URLDecoder.decode(StringUtils.substringAfter(pair, '='), UTF_8));
    }
    return parts;
  }
}
