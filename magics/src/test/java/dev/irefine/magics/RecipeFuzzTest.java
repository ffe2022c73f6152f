package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Mangles the recipes of the recorded cases, and of IRefine's own operations. {@code
 * -Dfuzz.recipes=N} and {@code -Dfuzz.seed=N} run more.
 */
@Tag("slow")
class RecipeFuzzTest {
  private static final int RECIPES = Integer.getInteger("fuzz.recipes", 50);
  private static final List<String> UNKNOWN_TO_OPENREFINE =
      List.of(
          "%edit 1 city Rome --was Oslo",
          "%add-rows --values 3 json:1.5 --at 2",
          "%keep-rows --where true",
          "%denormalize",
          "%%rdf ex:{id} --class schema:City --prefix ex https://example.org/\ncity schema:name @en",
          "%append other",
          "%lookup other --on id --take size");
  private static final List<String> AFTERWARDS =
      List.of("%show", "%history", "%recipe --magics", "%rdf", "%swap 1 2", "%undo 1");

  private final Random random = new Random(Long.getLong("fuzz.seed", 1));
  private final Mangler mangler = new Mangler(random);
  private final Crashes crashes = new Crashes();

  @TempDir Path directory;

  @Test
  void aMangledRecipeIsRefusedInWordsOrGivesStepsThatCanBeWrittenBack() throws IOException {
    var notebook = new Notebook(directory);
    int applied = 0;
    try (var service = new Gazetteer()) {
      List<List<JsonNode>> examples = byOperation(recorded(service), own(notebook));
      for (int trial = 0; trial < RECIPES; trial++) {
        JsonNode example = mangler.pick(mangler.pick(examples));
        String csv = example.get("csv").asText();
        JsonNode operations = mangle(example.get("operations"));
        String recipe = operations.toString();
        notebook.load(csv);
        for (String text : List.of(recipe, mangler.garble(recipe))) {
          crashes.runs(notebook, "%%apply --check\n" + text, text);
        }
        String options = mangler.pick(List.of("", " --lenient", " --partial"));
        if (asksOnly(service, operations)
            && crashes.runs(notebook, "%%apply" + options + "\n" + recipe, recipe)) {
          applied++;
          assertWrittenBack(notebook, csv, recipe);
          AFTERWARDS.forEach(cell -> crashes.runs(notebook, cell, recipe));
        }
      }
    }

    crashes.assertNone();
    assertThat(applied).isBetween(RECIPES / 5, RECIPES * 4 / 5);
  }

  private void assertWrittenBack(Notebook notebook, String csv, String recipe) {
    if (crashes.runs(notebook, "%show", recipe) && !recipe.matches("(?s).*(random|now)\\(.*")) {
      JsonNode table = notebook.table();
      JsonNode written = notebook.run("%recipe").json("recipe").get("operations");
      notebook.load(csv).run("%%apply --lenient\n" + written);
      assertThat(notebook.table()).as(recipe).isEqualTo(table);
    }
  }

  private JsonNode mangle(JsonNode operations) {
    JsonNode copy = operations.deepCopy();
    for (int edits = 1 + random.nextInt(2); edits > 0 && !copy.isEmpty(); edits--) {
      mangler.mutate(copy);
    }
    return copy;
  }

  /** Mangling may have put any text of the recipe where an address was. */
  private static boolean asksOnly(Gazetteer service, JsonNode operations) {
    return operations.findValues("urlExpression").isEmpty()
        && Stream.of("service", "endpoint")
            .flatMap(field -> operations.findValuesAsText(field).stream())
            .allMatch(address -> address.startsWith(service.url()));
  }

  /** So that a rare operation is mangled as often as a common one. */
  private static List<List<JsonNode>> byOperation(List<JsonNode> recorded, List<JsonNode> own) {
    var groups = new TreeMap<String, List<JsonNode>>();
    for (JsonNode example : Stream.concat(recorded.stream(), own.stream()).toList()) {
      for (String op : example.get("operations").findValuesAsText("op")) {
        groups.computeIfAbsent(op, first -> new ArrayList<>()).add(example);
      }
    }
    return List.copyOf(groups.values());
  }

  private static List<JsonNode> own(Notebook notebook) {
    String csv = "id,city\n1,Oslo\n2,Bern";
    notebook.run("%%load --as other\nid,size\n1,9");
    var examples = new ArrayList<JsonNode>();
    for (String cell : UNKNOWN_TO_OPENREFINE) {
      notebook.load(csv).run(cell);
      JsonNode recipe = notebook.run("%recipe").json("recipe");
      examples.add(JsonFields.object().put("csv", csv).set("operations", recipe.get("operations")));
    }
    return examples;
  }

  /** Each has a {@code csv} and some {@code operations}. */
  private static List<JsonNode> recorded(Gazetteer service) throws IOException {
    var examples = new ArrayList<JsonNode>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/conformance"))) {
      for (Path file : files.sorted().toList()) {
        examples.addAll(Json.parseAll(Files.readString(file).replace("{SERVICE}", service.url())));
      }
    }
    examples.removeIf(example -> example.path("operations").isEmpty());
    return examples;
  }
}
