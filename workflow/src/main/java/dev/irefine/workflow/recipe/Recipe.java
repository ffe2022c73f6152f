package dev.irefine.workflow.recipe;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.irefine.analysis.facet.Facet;
import dev.irefine.connectors.web.Download;
import dev.irefine.connectors.web.DownloadOptions;
import dev.irefine.engine.spark.Engine;
import dev.irefine.formats.source.Addresses;
import dev.irefine.formats.source.FileListing;
import dev.irefine.formats.text.TextFiles;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import dev.irefine.workflow.operation.Operation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of operations, as OpenRefine extracts it from a history. Some may be unreadable. */
public record Recipe(List<Entry> entries) {

  /**
   * Like OpenRefine's dialog, takes a list that has lost its outer brackets or the commas between
   * its steps, as happens when recipes are pasted together.
   */
  public static Recipe parse(String text) {
    List<JsonNode> steps;
    try {
      steps = Json.parseAll(blankOuterPunctuation(text));
    } catch (Refusal refusal) {
      throw refusal.during("read the recipe");
    }
    if (text.isBlank() || steps.stream().anyMatch(step -> !step.isObject())) {
      throw new Refusal(
          "read the recipe",
          "it is not a list of operations. Use the JSON that OpenRefine gives under Undo / Redo, Extract.");
    }
    return new Recipe(
        IntStream.range(0, steps.size()).mapToObj(i -> Entry.read(i + 1, steps.get(i))).toList());
  }

  public static Recipe read(Path file) {
    return parse(TextFiles.read(file));
  }

  public static Recipe download(Engine engine, String address, DownloadOptions options) {
    try {
      return parse(
          TextFiles.read(((FileListing.File) Download.fetch(engine, address, options)).source()));
    } catch (Refusal refusal) {
      throw refusal.during("read the recipe at " + Addresses.shown(address));
    }
  }

  /** The JSON that OpenRefine's Apply dialog takes. */
  public static String write(List<Operation> operations) {
    return Json.pretty(
        JsonNodeFactory.instance
            .arrayNode()
            .addAll(operations.stream().map(Operations::write).toList()));
  }

  /** Whether OpenRefine 3.9 would do the same with an operation's JSON. */
  public static boolean replaysInOpenRefine(Operation operation) {
    JsonNode facets = operation.toJson().path("engineConfig").path("facets");
    return operation.replaysInOpenRefine()
        && facets
            .valueStream()
            .noneMatch(facet -> facet.path("type").asText().startsWith(Facet.OWN_TYPE));
  }

  /** The operations, if every one can be read. */
  public List<Operation> operations() {
    for (Entry entry : entries) {
      if (entry.operation == null) {
        throw new Refusal("read step " + entry.number + " of the recipe", entry.fault);
      }
    }
    return entries.stream().map(entry -> requireNonNull(entry.operation)).toList();
  }

  /**
   * Replaces the brackets and commas between steps with spaces, so that a parse error still gives
   * the right line and column.
   */
  private static String blankOuterPunctuation(String text) {
    char[] characters = text.toCharArray();
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i < characters.length; i++) {
      char c = characters[i];
      if (quoted) {
        i += c == '\\' ? 1 : 0;
        quoted = c != '"';
      } else if (depth == 0 && (c == '[' || c == ']' || c == ',')) {
        characters[i] = ' ';
      } else {
        quoted = c == '"';
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      }
    }
    return new String(characters);
  }

  /**
   * One step.
   *
   * @param number from 1
   * @param operation null if it cannot be read, and then {@code fault} says why
   * @param named the columns that an unreadable step seems to write
   */
  public record Entry(int number, @Nullable Operation operation, String fault, List<String> named) {
    static Entry read(int number, JsonNode json) {
      try {
        return new Entry(number, Operations.read(json), "", List.of());
      } catch (Refusal refusal) {
        List<String> named =
            Stream.of("columnName", "newColumnName")
                .filter(json::has)
                .map(field -> json.get(field).asText())
                .toList();
        return new Entry(number, null, refusal.reason(), named);
      }
    }
  }
}
