package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.commands.Magics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the dialogs ask the kernel. */
class DialogRequestsTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook = new Notebook(directory).load("id,city name\n1,Oslo\n2,oslo\n3,Rome");
  }

  @Test
  void aFormHasTheSignatureAndTheRowsAndThePastExpressions() {
    notebook.run("%transform id = value + '!'\n%facet 'city name' --select Rome");
    JsonNode form = Looks.ask(notebook, Map.of("at", "form", "magic", "rename"));
    assertThat(form.get("operands").asText()).isEqualTo("OLD NEW");
    assertThat(form.at("/options/0/name").asText()).isEqualTo("--label");
    assertThat(form.at("/table/matching").asInt()).isEqualTo(1);
    assertThat(form.at("/table/expressions")).map(JsonNode::asText).containsExactly("value + '!'");
  }

  @Test
  void aPreviewShowsEveryStepOfACallAndChangesNothing() {
    List<String> before = notebook.lines();
    JsonNode effect = effect("%transform id 'city name' = value.toUppercase()");
    assertThat(effect.get("messages"))
        .map(shown -> shown.get("message").asText())
        .containsExactly("Step 1: changed 0 cells in id", "Step 2: changed 3 cells in city name");
    assertThat(effect.at("/rows/0/1").asText()).isEqualTo("OSLO");
    assertThat(notebook.lines()).isEqualTo(before);
  }

  @Test
  void aMagicThatActsOutsideTheWorkspaceIsNotRun() throws IOException {
    try (var server = new WebServer()) {
      notebook.write("steps.json", "[{\"op\": \"core/column-removal\", \"columnName\": \"id\"}]");
      for (String cell :
          List.of(
              "%fetch page --from id = '" + server.url() + "/' + value",
              "%%sparql " + server.url() + " --as found\nASK {}",
              "%export " + server.url(),
              "%save saved",
              "%recipe recipe.json",
              "%history --graph graph.svg",
              "%apply steps.json --graph graph.svg",
              "%%java\njava.nio.file.Files.createFile(java.nio.file.Path.of(\""
                  + directory
                  + "/j\"))")) {
        assertThat(effect(cell).has("error")).as(cell).isFalse();
      }
      assertThat(server.seen()).isEmpty();
      assertThat(directory.toFile().list())
          .doesNotContain("saved", "recipe.json", "graph.svg", "j");
    }
  }

  @Test
  @Tag("slow")
  void aLargeTableIsTriedOnItsFirstSelectedRows() {
    notebook.load(
        IntStream.range(0, 60_000).mapToObj(i -> "\n" + i % 2).collect(joining("", "n", "")));
    notebook.run("%facet n --select 1");
    JsonNode effect = effect("%transform n --selected = 'odd'");
    assertThat(effect.get("sampled").asInt()).isEqualTo(1_000);
    assertThat(effect.get("rowNumbers")).map(JsonNode::asInt).startsWith(2, 4, 6);
    assertThat(effect("%edit 59999 n x").has("sampled")).isFalse();
  }

  @Test
  void anExportIsPreviewedWithoutItsFile() {
    JsonNode effect = effect("%export out.tsv --columns id");
    assertThat(effect.get("excerpt").asText().lines()).containsExactly("id", "1", "2", "3");
    assertThat(effect.at("/messages/0/message").asText()).endsWith("1 column to out.tsv");
    assertThat(directory.resolve("out.tsv")).doesNotExist();
  }

  @Test
  void aFileIsForeignUnlessItHoldsWhatThisKernelWrote() throws IOException {
    assertThat(isForeign("out.csv")).isFalse();
    notebook.write("out.csv", "someone's work");
    assertThat(isForeign("out.csv")).isTrue();
    notebook.run("%export ./out.csv");
    assertThat(isForeign("out.csv")).isFalse();
    notebook.write("out.csv", "edited since");
    assertThat(isForeign("out.csv")).isTrue();
  }

  @Test
  void anImportIsPreviewedWithTheOptionsAndSheetsOfItsFormat() throws IOException {
    notebook.write("long.csv", "a;b\n" + "1;2\n".repeat(500));
    JsonNode csv = effect("%load long.csv");
    assertThat(csv.get("sampled").asInt()).isEqualTo(200);
    assertThat(csv.get("messages").toString()).doesNotContain("--limit");
    assertThat(csv.get("takes"))
        .map(JsonNode::asText)
        .contains("--separator")
        .doesNotContain("--sheet");
    assertThat(effect("%load long.csv --limit 3").get("total").asInt()).isEqualTo(3);

    notebook.run("%export book.xlsx --sheet Towns");
    JsonNode workbook = effect("%load book.xlsx --sheet Rivers");
    assertThat(workbook.get("problem").asText()).contains("Rivers");
    assertThat(workbook.get("sheets")).map(JsonNode::asText).containsExactly("Towns");
  }

  @Test
  void completionGivesColumnsAndTheFunctionAroundTheCursor() {
    String code = "value.split(cells[\"ci";
    JsonNode found =
        Looks.ask(notebook, Map.of("at", "complete", "code", code, "cursor", code.length()));
    assertThat(found.at("/matches/0/text").asText()).isEqualTo("\"city name\"");
    assertThat(found.get("help").asText()).isEqualTo("split");
  }

  @Test
  void theNamesComeFromTheRegistries() {
    JsonNode names = Looks.ask(notebook, Map.of("at", "names"));
    assertThat(names.get("magics")).hasSameSizeAs(Magics.all());
    assertThat(names.at("/clusteringMethods/custom-distance"))
        .map(JsonNode::asText)
        .containsExactly("radius", "block", "expression");
  }

  private JsonNode effect(String cell) {
    return Looks.ask(notebook, cell, Map.of("at", "effect"));
  }

  private boolean isForeign(String path) {
    return Looks.ask(notebook, Map.of("at", "file", "path", path)).get("foreign").asBoolean();
  }
}
