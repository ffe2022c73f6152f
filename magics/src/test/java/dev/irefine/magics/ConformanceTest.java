package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the cases whose answers were recorded from OpenRefine 3.9.5, with blocks of several sizes.
 * {@code -Dcases=REGEX} picks cases by {@code FILE/NAME}, and {@code -Dblocks=1,3} picks sizes.
 */
class ConformanceTest {
  private static final Map<String, String> CLUSTER_OPTIONS =
      Map.of("ngram-size", "--ngram", "radius", "--radius", "blocking-ngram-size", "--block");

  private static final Gazetteer SERVICE = new Gazetteer();

  @TempDir static Path directory;

  @AfterAll
  static void stopTheService() {
    SERVICE.close();
  }

  @TestFactory
  List<DynamicTest> stepsFacetsAndClustersEqualOpenRefines() throws IOException {
    return testsIn(Path.of("src/test/resources/conformance"));
  }

  /** {@code RecordedAnswersTest} checks the same cases quickly, without Spark. */
  @Tag("slow")
  @TestFactory
  List<DynamicTest> expressionsEqualOpenRefines() throws IOException {
    return testsIn(Path.of("../grid/expressions/src/test/resources/conformance"));
  }

  private static List<DynamicTest> testsIn(Path folder) throws IOException {
    Pattern wanted = Pattern.compile(System.getProperty("cases", ""));
    var tests = new ArrayList<DynamicTest>();
    for (String size : System.getProperty("blocks", "65536,3,1").split(",", -1)) {
      var notebook =
          new Notebook(
              directory, Notebook.settings().withBlockRows(Integer.parseInt(size)), Map.of());
      for (Path file : files(folder)) {
        for (String line : Files.readAllLines(file)) {
          JsonNode example = Json.parse(line.replace("{SERVICE}", SERVICE.url()));
          String name =
              file.getFileName().toString().replace(".jsonl", "/") + example.get("name").asText();
          if (wanted.matcher(name).find()) {
            String title = name + " in blocks of " + size;
            tests.add(DynamicTest.dynamicTest(title, () -> check(notebook, example, title)));
          }
        }
      }
    }
    return tests;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> files =
          listed.filter(file -> file.toString().endsWith(".jsonl")).sorted().toList();
      assertThat(files).isNotEmpty();
      return files;
    }
  }

  private static void check(Notebook notebook, JsonNode example, String title) throws IOException {
    Path input = Files.createTempDirectory(directory, "case").resolve("input.csv");
    Files.writeString(input, example.get("csv").asText());
    String separator = Word.quote(example.path("separator").asText(","));
    notebook.run(
        "%load "
            + Word.quote(input.toString())
            + " --separator "
            + separator
            + " --encoding utf-8 --header-row 1 --keep-blank-rows");
    JsonNode expected = example.get("expect");
    String apply = "%%apply --lenient\n" + operations(example);
    if (expected.has("refused")) {
      JsonNode before = notebook.table();
      assertThatThrownBy(() -> notebook.run(apply), title).isInstanceOf(Refusal.class);
      assertThat(notebook.table()).as(title).isEqualTo(before);
      return;
    }
    try {
      notebook.run(apply);
    } catch (Refusal refusal) {
      throw new AssertionError(title + ": " + refusal.getMessage(), refusal);
    }
    if (example.has("engine")) {
      checkFacets(
          notebook.run("%%facets\n" + example.get("engine")).json("facets").get("facets"),
          expected.get("facets"),
          title);
    }
    JsonNode table = notebook.table();
    assertThat(table.get("columns")).as(title).isEqualTo(expected.get("columns"));
    assertThat(cells(table)).as(title).isEqualTo(cells(expected));
    if (example.has("clusterer")) {
      JsonNode clusters =
          notebook.run(clusterMagic(example.get("clusterer"))).json("clusters").get("clusters");
      assertThat(clusters(clusters)).as(title).isEqualTo(clusters(expected.get("clusters")));
    }
  }

  /** Each expression becomes one of the leading columns e1, e2 and so on. */
  private static ArrayNode operations(JsonNode example) {
    ArrayNode operations =
        JsonNodeFactory.instance
            .arrayNode()
            .addAll(example.path("operations").valueStream().toList());
    for (int i = 0; i < example.path("expressions").size(); i++) {
      operations
          .addObject()
          .put("op", "core/column-addition")
          .put("baseColumnName", example.path("column").asText("v"))
          .put("newColumnName", "e" + (i + 1))
          .put("columnInsertIndex", i)
          .put("expression", "grel:" + example.get("expressions").get(i).asText())
          .put("onError", "store-error")
          .putObject("engineConfig")
          .put("mode", example.path("mode").asText("row-based"));
    }
    return operations;
  }

  private static void checkFacets(JsonNode actual, JsonNode expected, String title) {
    assertThat(actual.size()).as(title).isEqualTo(expected.size());
    for (int i = 0; i < expected.size(); i++) {
      for (var field : expected.get(i).properties()) {
        JsonNode got = actual.get(i).path(field.getKey());
        if (field.getKey().equals("choices")) {
          assertThat(counts(got, "label")).as(title).isEqualTo(counts(field.getValue(), "label"));
        } else {
          assertThat(got.asText())
              .as(title + ", " + field.getKey())
              .isEqualTo(field.getValue().asText());
        }
      }
    }
  }

  private static String clusterMagic(JsonNode clusterer) {
    return "%cluster "
        + Word.quote(clusterer.get("column").asText())
        + " --method "
        + clusterer.get("function").asText()
        + clusterer
            .path("params")
            .propertyStream()
            .map(
                param ->
                    " " + CLUSTER_OPTIONS.get(param.getKey()) + " " + param.getValue().asText())
            .collect(joining());
  }

  private static List<String> clusters(JsonNode clusters) {
    return clusters
        .valueStream()
        .map(cluster -> counts(cluster, "value").toString())
        .sorted()
        .toList();
  }

  private static List<String> counts(JsonNode choices, String label) {
    return choices
        .valueStream()
        .filter(choice -> choice.get("count").asLong() > 0)
        .map(choice -> choice.get(label).asText() + " × " + choice.get("count"))
        .sorted()
        .toList();
  }

  private static List<List<String>> cells(JsonNode table) {
    return table
        .get("rows")
        .valueStream()
        .map(row -> row.valueStream().map(ConformanceTest::comparable).toList())
        .toList();
  }

  /**
   * Types must agree. The wording of an error, a date's offset and a double's last digits need not.
   */
  private static String comparable(JsonNode json) {
    Object cell = CellJson.read(json);
    if (cell instanceof CellError) {
      return "error";
    } else if (cell instanceof OffsetDateTime date) {
      return "date " + date.toInstant();
    } else if (cell instanceof Double number) {
      return String.format(Locale.ROOT, "double %.12e", number + 0.0);
    }
    return json.toString();
  }
}
