package dev.irefine.formats.openrefine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.lines.LineReader;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import dev.irefine.model.text.Numbers;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * The lines of {@code data.txt} that come before its rows.
 *
 * @param cellIndices for each column's name, the position of its cells in a row's list
 * @param operations the JSON of the past operations, in order
 * @param unrecorded how many past changes have no JSON, as edits of single cells have none
 * @param schemas the schemas of extensions, by names such as {@code wikibaseSchema}
 * @param lines how many lines this takes
 */
public record ProjectHeader(
    String version,
    Map<String, Integer> cellIndices,
    List<JsonNode> operations,
    int unrecorded,
    Map<String, JsonNode> schemas,
    long rows,
    long lines)
    implements Serializable {
  static final String SCHEMA = "overlayModel:";

  /**
   * A line is {@code key=value}. A key that ends in Count is followed by that many lines of JSON.
   */
  static ProjectHeader read(LineReader text) throws IOException {
    String version = next(text);
    var cellIndices = new LinkedHashMap<String, Integer>();
    var operations = new ArrayList<JsonNode>();
    var schemas = new LinkedHashMap<String, JsonNode>();
    int unrecorded = 0;
    for (long lines = 2; ; lines++) {
      String line = next(text);
      String key = StringUtils.substringBefore(line, "=");
      String value = StringUtils.substringAfter(line, "=");
      if (key.equals("rowCount")) {
        return new ProjectHeader(
            version, cellIndices, operations, unrecorded, schemas, count(value), lines);
      } else if (key.startsWith(SCHEMA)) {
        schemas.put(key.substring(SCHEMA.length()), json(value));
      }
      for (long left = key.endsWith("Count") ? count(value) : 0; left > 0; left--, lines++) {
        JsonNode entry = json(next(text));
        if (key.equals("columnCount")) {
          addColumn(entry, cellIndices);
        } else if (key.equals("pastEntryCount") && entry.path("operation").isObject()) {
          operations.add(entry.get("operation"));
        } else if (key.equals("pastEntryCount")) {
          unrecorded++;
        }
      }
    }
  }

  static String next(LineReader text) throws IOException {
    String line = text.next();
    if (line == null) {
      throw new IOException("it is cut short");
    }
    return line;
  }

  static JsonNode json(String line) throws IOException {
    try {
      return Json.parse(line);
    } catch (Refusal e) {
      throw new IOException("a line is not JSON: " + StringUtils.abbreviate(line, 60));
    }
  }

  static long count(String text) throws IOException {
    if (Numbers.parse(text) instanceof Long count && count >= 0) {
      return count;
    }
    throw new IOException("\"" + StringUtils.abbreviate(text, 20) + "\" is not a count");
  }

  /** Some versions let a reshaping step give two columns one name. */
  private static void addColumn(JsonNode column, Map<String, Integer> cellIndices)
      throws IOException {
    if (!column.path("cellIndex").canConvertToInt()) {
      throw new IOException("a column has no cellIndex");
    } else if (cellIndices.size() == FileLimits.COLUMNS) {
      throw FileLimits.tooManyColumns();
    }
    String name = column.path("name").asText(column.path("originalName").asText());
    String free = name;
    for (int number = 2; cellIndices.containsKey(free); number++) {
      free = name + number;
    }
    cellIndices.put(free, column.get("cellIndex").asInt());
  }
}
