package dev.irefine.magics.platform;

import static dev.irefine.magics.platform.Graphs.assertHolds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class GraphStoreTest {
  private static final String MAPPING =
      "%%rdf ex:city/{id} --prefix ex https://example.org/\nname schema:name @de";
  private static final String BLANK_NODES = "%%rdf --class schema:City\nname schema:name";

  @TempDir Path folder;
  private Fuseki fuseki;
  private Notebook notebook;
  private String export;

  @BeforeEach
  void start() {
    notebook = notebook(2).load("id,name\n1,Köln\n2,Ulm\n3,Trier\n");
    fuseki = new Fuseki();
    export = "%export " + fuseki.address();
  }

  @AfterEach
  void stop() {
    fuseki.close();
  }

  @Test
  void rowsArriveInBatchesAndAQueryFindsThem() {
    notebook.run(MAPPING);

    assertThat(notebook.run(export + " --batch 1").text()).contains("Exported 3 rows as 3 triples");
    assertThat(fuseki.requests()).isEqualTo(3);
    assertHolds(
        fuseki.graph(""),
        """
        <https://example.org/city/1> schema:name "Köln"@de .
        <https://example.org/city/2> schema:name "Ulm"@de .
        <https://example.org/city/3> schema:name "Trier"@de .""");
    String sparql = "%%sparql " + fuseki.address();
    assertThat(notebook.run(sparql + "\nASK { ?s ?p 'Köln'@de }").json("table").get("rows"))
        .hasToString("[[true]]");
    notebook.run(
        sparql + " --as found\nSELECT ?o (STRLEN(?o) AS ?n) ?none { ?s ?p ?o } ORDER BY ?s");
    assertThat(notebook.table().get("rows"))
        .hasToString("[[\"Köln\",4,null],[\"Ulm\",3,null],[\"Trier\",5,null]]");
    assertThat(notebook.refusal(sparql + "\nSELECT ?s {")).contains("HTTP 400", "line 1");
    assertThat(notebook.refusal(sparql + "\nCONSTRUCT WHERE { ?s ?p ?o }"))
        .contains("SELECT or ASK");
  }

  @Test
  void aGraphIsAddedToUnlessItIsReplaced() {
    String name = "https://example.org/graphs?a=1&b=ü#c";
    notebook.run(MAPPING);
    notebook.run(export);
    notebook.run(export + " --graph " + name + " --replace --where rowIndex==0");
    notebook.run(export + " --graph " + name + " --where rowIndex==1");
    assertThat(fuseki.graph(name).size()).isEqualTo(2);

    notebook.run(export + " --graph " + name + " --replace --where rowIndex==2");
    assertHolds(fuseki.graph(name), "<https://example.org/city/3> schema:name 'Trier'@de .");
    assertThat(fuseki.graph("").size()).isEqualTo(3);
  }

  @Test
  void aStoreThatStopsMidwayGivesAReportAndASecondRunGivesNoDuplicates() {
    Notebook whole = notebook(100).load(sameNames(31));
    whole.run("%remove-rows --where rowIndex==0");
    whole.run(BLANK_NODES);
    fuseki.guard(
        (number, request, response) -> {
          if (number == 2) {
            fuseki.crash();
          }
          return number != 2;
        });

    assertThat(whole.refusal(export + " --batch 10").lines().skip(1))
        .containsExactly(
            "Written: 10 rows (1 to 10).",
            "Sent but not confirmed: 10 rows (11 to 20).",
            "Not written: 10 rows (21 to 30).",
            "Running the export again is safe: a row that arrives twice is kept once.");
    assertThat(fuseki.graph("").size()).isEqualTo(2 * 10);

    fuseki.close();
    fuseki.start();
    assertThat(whole.run(export + " --batch 7").text()).contains("Blank nodes became urn:uuid");
    assertThat(fuseki.graph("").size()).isEqualTo(2 * 30);
  }

  @Test
  void theReportAccountsForEveryRowOfEveryBlock() {
    int rows = 2 * (notebook.engine().cores() + 3);
    notebook.load(sameNames(rows)).run(MAPPING);
    fuseki.guard(
        (number, request, response) -> {
          boolean accepted = number > 1;
          response.setStatus(accepted ? 200 : 400);
          return accepted;
        });

    String report = notebook.refusal(export);
    int written = fuseki.graph("").size();
    assertThat(written).isEqualTo(2 * (notebook.engine().cores() - 1));
    assertThat(report)
        .contains("HTTP 400", "Written: " + (written == 0 ? "no" : written) + " rows")
        .contains("Not written: 8 rows", " to " + rows + ").")
        .doesNotContain("not confirmed");
  }

  @Test
  void blankNodesHaveTheSameIrisInEveryReleaseAndOthersInAnotherTable() {
    notebook.run(BLANK_NODES);
    notebook.run(export + " --where rowIndex==1");
    assertHolds(
        fuseki.graph(""),
        "<urn:uuid:55fbd216-d4ef-3b69-af96-05fff92050f6> a schema:City ; schema:name 'Ulm' .");

    notebook.load("name\nLyon\nNice\n").run(BLANK_NODES);
    notebook.run(export + " --where rowIndex==1");
    assertThat(fuseki.graph("").size()).isEqualTo(4);
  }

  @Test
  void aBusyStoreIsAskedAgain() {
    notebook.run(MAPPING);
    fuseki.guard(
        (number, request, response) -> {
          response.setStatus(number == 1 ? 503 : 200);
          return number > 1;
        });
    notebook.run(export);
    assertThat(fuseki.graph("").size()).isEqualTo(3);
  }

  @Test
  void credentialsComeFromTheEnvironmentAndAppearInNoOutput() {
    String basic = "Basic " + Base64.getEncoder().encodeToString("ada:s3cret".getBytes(UTF_8));
    fuseki.guard(
        (number, request, response) -> {
          String given = request.getHeader("Authorization");
          if (!basic.equals(given)) {
            response.setStatus(401);
            response.getWriter().print("Rejected: " + given);
          }
          return basic.equals(given);
        });
    notebook.run(MAPPING);

    assertThat(notebook.refusal(export)).contains("HTTP 401", "--auth", "Written: no rows.");
    assertThat(notebook.refusal(export + " --auth TOKEN")).contains("Rejected: Bearer ***");
    assertThat(notebook.refusal(export + " --auth ada:s3cret")).doesNotContain("s3cret");
    assertThat(notebook.refusal(export.replace("//", "//ada:s3cret@")))
        .contains("--auth")
        .doesNotContain("s3cret");
    assertThat(notebook.run(export + " --auth LOGIN").text()).doesNotContain("s3cret");
    assertThat(fuseki.graph("").size()).isEqualTo(3);
  }

  @Test
  void aRedirectIsNotFollowed() {
    notebook.run(MAPPING);
    fuseki.guard(
        (number, request, response) -> {
          response.setStatus(307);
          response.setHeader("Location", fuseki.address() + "/data?default");
          return false;
        });
    assertThat(notebook.refusal(export + " --auth LOGIN --where rowIndex==0")).contains("HTTP 307");
    assertThat(fuseki.requests()).isEqualTo(1);
  }

  @Test
  void underStrictAWarningComesBeforeAnyRequest() {
    notebook.run("%%rdf {name} --class schema:City");
    assertThat(notebook.refusal("%strict\n" + export + " --replace")).contains("valid IRI");
    assertThat(fuseki.requests()).isZero();
  }

  @Test
  void anInterruptionSaysWhatMayHaveArrived() {
    Notebook whole = notebook(100).load(sameNames(5));
    whole.run(MAPPING);
    var reported = new CompletableFuture<Boolean>();
    fuseki.guard(
        (number, request, response) -> {
          whole.session().interrupt();
          return reported.join();
        });
    try {
      assertThatThrownBy(() -> whole.run(export))
          .isInstanceOf(Interruption.class)
          .hasMessageContaining("Sent but not confirmed: 5 rows (1 to 5).");
    } finally {
      reported.complete(false);
    }
  }

  @Test
  void theExampleNotebookGoesFromItsCsvToItsAnswer() throws IOException {
    Path examples = Path.of("../notebooks");
    var example =
        new Notebook(
            examples, Notebook.settings(), Map.of("IREFINE_PARAM_store", fuseki.address()));
    List<Notebook.Shown> outputs =
        Json.parse(Files.readString(examples.resolve("linked-data.ipynb")))
            .get("cells")
            .valueStream()
            .filter(cell -> cell.get("cell_type").asText().equals("code"))
            .map(cell -> cell.get("source").valueStream().map(JsonNode::asText).collect(joining()))
            .map(example::run)
            .toList();

    assertThat(outputs).noneMatch(shown -> shown.text().contains("Warning"));
    assertThat(fuseki.graph("").size()).isEqualTo(60);
    assertThat(outputs.get(outputs.size() - 1).json("table").get("rows"))
        .hasToString(
            """
            [["Jane Austen",3,"1813"],["Charlotte Brontë",1,"1847"],["George Eliot",1,"1871"]]""");
  }

  private Notebook notebook(int blockRows) {
    return new Notebook(
        folder,
        Notebook.settings().withBlockRows(blockRows),
        Map.of("IREFINE_SECRET_LOGIN", "ada:s3cret", "IREFINE_SECRET_TOKEN", "t0ken"));
  }

  private static String sameNames(int rows) {
    return IntStream.range(0, rows)
        .mapToObj(i -> i + ",Neustadt\n")
        .collect(joining("", "id,name\n", ""));
  }
}
