package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.json.Json;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The protocol, and reconciliation in a history. The recorded cases hold what the cells become. */
class ReconciliationTest {
  private static final String CITIES =
      "city,country_code,locale\nBerlin,de,de_DE\nParis,fr,fr_FR\nHum,hr,hr_HR\nParis,us,en_US";
  private static final String RECONCILE =
      "%reconcile city --service ${site}/reconcile --type city --property country_code country";
  private static final String FIVE_STEPS =
      "%transform country_code locale = value.toUppercase()\n"
          + RECONCILE
          + "\n%extend city --property population twin\n%remove-rows --where 'cells.population.value < 1000'";

  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void theLocaleStepIsUndoneFromUnderAnExtensionThatAddedRows() {
    Notebook notebook = service.notebook(directory).load(CITIES);
    assertThat(notebook.run(FIVE_STEPS).text())
        .contains("4 matched (sent 1 request)", "adding 2 rows (sent 2 requests)");
    int sent = service.seen().size();
    notebook.run("%undo 2");
    assertThat(notebook.lines())
        .containsExactly(
            "city,population,twin town,country_code,locale",
            "Berlin,3700000,Paris,DE,de_DE",
            ",,London,,",
            ",,São Paulo,,",
            "Paris,2100000,Rome,FR,fr_FR",
            "Paris,24000,,US,en_US");
    assertThat(service.seen()).hasSize(sent);
    assertThat(notebook.refusal("%swap 1 2"))
        .contains("step 2 (reconcile city) reads country_code, which step 1 changes");
    assertThat(notebook.refusal("%swap 3 4")).startsWith("Cannot swap");
  }

  @Test
  void aSavedProjectOpensElsewhereWithoutARequest(@TempDir Path elsewhere) {
    Notebook notebook = service.notebook(directory).load(CITIES);
    notebook.run(
        FIVE_STEPS
            + "\n%fetch status --from city = params.site + '/status/40' + value.length()\n%move 6 5 --force\n%save saved");
    int sent = service.seen().size();
    var other = new Notebook(elsewhere, Notebook.settings().withBlockRows(3), Map.of());
    assertThat(other.run("%open " + Word.quote(directory.resolve("saved").toString())).text())
        .doesNotContain("Warning");
    assertThat(other.run("%show").text()).isEqualTo(notebook.run("%show").text());
    other.run("%undo 2\n%undo --to 0\n%redo --all");
    assertThat(service.seen()).hasSize(sent);
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void aRemovalCrossesAReconciliationUnlessThatWouldReachAcrossRows() {
    Notebook notebook =
        service.notebook(directory).load("city,country_code\nRome,IT\nRome,IT\nBerlin,DE");
    notebook.run(
        RECONCILE
            + "\n%remove-rows --where \"cells.country_code.value == 'DE'\"\n%extend city --property twin\n%swap 1 2");
    JsonNode table = notebook.table();
    assertThat(notebook.refusal("%move 1 3"))
        .contains("step 3 (extend city) would then work across the rows of a record");
    assertThat(notebook.table()).isEqualTo(table);
  }

  @Test
  void aQueryHasItsTypePropertiesAndLimit() {
    Notebook notebook = service.notebook(directory).load("city,twin,n\n\"a&b=\"\"c\"\"\",Q1,\n");
    notebook.run(
        "%judge twin --match Q1 One\n%reconcile city --service ${site}/reconcile --type city --property twin P190 --property n P1 --limit 2");
    assertThat(service.seen().get(1).form("queries"))
        .isEqualTo(
            Json.parse(
                """
        {"q0": {"query": "a&b=\\"c\\"", "type": "city", "type_strict": "should", "limit": 2,
                "properties": [{"pid": "P190", "v": {"id": "Q1", "name": "One"}}]}}
        """));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 99, '', 10",
    "7, 99, '', 7",
    "7, 99, --batch-size 20, 7",
    "0, 99, --batch-size 4, 4",
    "0, 5, '', 5"
  })
  void batchesAreAsLargeAsTheServiceTakes(int announced, int taken, String options, int largest) {
    var sizes = new CopyOnWriteArrayList<Integer>();
    service.on(
        "small",
        request -> {
          ObjectNode reply = Gazetteer.reconcile(request);
          if (request.form("queries").size() > taken) {
            return Answer.status(413);
          }
          sizes.add(request.form("queries").size());
          return Answer.of(
              announced > 0 && request.body().isEmpty()
                  ? reply.put("batchSize", announced)
                  : reply);
        });
    Notebook notebook =
        service
            .notebook(directory)
            .load(
                IntStream.range(0, 50)
                    .mapToObj(row -> "\n" + row % 25)
                    .collect(joining("", "v", "")));
    assertThat(notebook.run("%reconcile v --service ${site}/small " + options).text())
        .contains("0 matched, 50 with no candidate");
    assertThat(Collections.max(sizes)).isEqualTo(largest);
    assertThat(sizes.stream().mapToInt(Integer::intValue).sum()).isEqualTo(25);
  }

  @Test
  void aMalformedPartFailsOnlyItsCellAndIsAskedAgain() {
    service.on(
        "odd",
        request -> {
          ObjectNode reply = Gazetteer.reconcile(request);
          if (request.form("queries").size() == 3) {
            reply.putObject("q0").put("error", "busy");
            reply.putObject("q1").putArray("result").addObject().put("name", "no id");
          }
          return Answer.of(reply);
        });
    service.on("page", request -> Answer.of("<html>Please log in</html>"));
    Notebook notebook = service.notebook(directory).load("v\nBerlin\nLondon\nRome");
    assertThat(notebook.run("%reconcile v --service ${site}/page").text())
        .contains("3 rows: the reply is not JSON");
    assertThat(notebook.run("%reconcile v --service ${site}/odd", "odd").text())
        .contains(
            "1 matched, 2 failed",
            "1 row: the reply has no list of candidates",
            "1 row: the service reported an error: busy");
    assertThat(notebook.run("%reconcile v --service ${site}/odd", "odd").text())
        .contains("3 matched (sent 1 request; reused 1 answer");
  }

  @Test
  void extendedValuesKeepTheirTypesAndTheirColumns() {
    service.on(
        "facts",
        request ->
            Answer.of(
                request.body().isEmpty()
                    ? "{\"name\": \"Facts\"}"
                    : """
        {"meta": [{"id": "b", "name": "B"}, {"id": "a", "name": "A"}],
         "rows": {"1": {"b": [{"str": 7}, {"float": 2}, {"int": "9000000000"}, {"int": 8e9}, {}, {"date": "2020-01-31T10:00:00"}, {"date": "1066"}, {"colour": "red"}]},
                  "2": {"a": [{"bool": true}], "b": []}, "4": {"a": "oops"}}}
        """));
    Notebook notebook = service.notebook(directory).load("v\n1\n2\n3\n4");
    notebook.run(
        "%judge v --identifiers --service ${site}/facts\n%extend v --property a b --setting b limit json:9");
    assertThat(notebook.table())
        .isEqualTo(
            Json.parse(
                """
        {"columns": ["v", "A", "B"], "rows": [
          ["1", null, "7"], [null, null, 2.0], [null, null, 9000000000], [null, null, 8000000000], [null, null, null],
          [null, null, {"date": "2020-01-31T10:00:00Z"}], [null, null, "1066"],
          [null, null, {"error": "the service gave a value of no known kind: {\\"colour\\":\\"red\\"}"}],
          ["2", true, null], ["3", null, null],
          ["4", {"error": "the reply has something other than a list of values"}, {"error": "the reply has something other than a list of values"}]]}
        """));
    JsonNode asked = service.seen().get(2).form("extend");
    assertThat(asked.get("ids")).map(JsonNode::asText).containsExactlyInAnyOrder("2", "3", "4");
    assertThat(asked.get("properties"))
        .hasToString("[{\"id\":\"a\"},{\"id\":\"b\",\"settings\":{\"limit\":9}}]");
  }

  @Test
  void stepsWrittenAsMagicsMakeTheSameSteps() {
    Notebook notebook = service.notebook(directory).load(CITIES);
    notebook.run(
        RECONCILE
            + """
         --no-auto-match --limit 2 --batch-size 3 --header Accept-Language de
        %judge city --value Paris --match C2
        %judge city --row 1 --new
        %judge city --copy-to locale --overwrite
        %extend city --property country --as land --setting country limit 1 --position 1 --delay 1ms
        %fetch r --from city --post value --on-error blank --url-parameter lang de = params.site + '/echo'
        """);
    JsonNode recipe = notebook.run("%recipe --magics").json("recipe");
    Notebook typed = new Notebook(directory).load(CITIES);
    recipe.get("cells").forEach(cell -> typed.run(cell.asText()));
    assertThat(recipe.get("cells").toString()).doesNotContain("apply");
    assertThat(typed.run("%recipe").json("recipe").get("operations"))
        .isEqualTo(recipe.get("operations"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"type": "apiKey", "name": "api_key", "in": "query"} | --url-parameter api_key
          {"type": "apiKey", "name": "X-Pass", "in": "header"} | --header X-Pass
          {"type": "http", "scheme": "basic"}                  | --header Authorization
          """)
  void aServiceThatAsksForCredentialsGetsNoQueryWithoutThem(String scheme, String option) {
    service.on(
        "locked",
        request ->
            Answer.of(Gazetteer.reconcile(request).set("authentication", Json.parse(scheme))));
    var notebook = new Notebook(directory, Notebook.settings(), Map.of("IREFINE_SECRET_NAME", "x"));
    String reconcile = "%reconcile v --service " + service.url() + "/locked ";
    assertThat(notebook.load("v\nRome").refusal(reconcile)).contains(option + " {secret:NAME}");
    assertThat(service.seen()).allMatch(request -> request.body().isEmpty());
    assertThat(notebook.run(reconcile + option + " {secret:NAME}").text()).contains("1 matched");
  }

  @Test
  void idsOfAnotherIdentifierSpaceAreRefused() {
    service.on("mirror", request -> Answer.of(Gazetteer.reconcile(request)));
    service.on(
        "other",
        request -> Answer.of(Gazetteer.reconcile(request).put("identifierSpace", "urn:x:")));
    Notebook notebook = service.notebook(directory).load(CITIES);
    notebook.run(RECONCILE);
    String extend = "%extend city --property country --service ${site}/";
    assertThat(notebook.run(extend + "mirror").text()).doesNotContain("Warning");
    assertThat(notebook.refusal(extend + "other --where rowIndex>0"))
        .contains("another service matched 3 cells");
    service.on(
        "vague", request -> Answer.of(Gazetteer.reconcile(request).without("identifierSpace")));
    assertThat(notebook.run(extend + "vague --where rowIndex>0").text())
        .contains("Warning: Another service matched 3 cells");
  }

  @Test
  void aPropertyWithTwoSettingsIsRefusedUnlessLenient() {
    Notebook notebook = service.notebook(directory).load(CITIES);
    notebook.run(RECONCILE);
    String recipe =
        """
        {"op": "core/extend-reconciled-data", "baseColumnName": "city", "endpoint": "%s/reconcile",
         "extension": {"properties": [{"id": "country"}, {"id": "country", "settings": {"a": 1}}]}}""";
    assertThat(notebook.refusal("%%apply\n" + recipe.formatted(service.url())))
        .contains("asked for twice with different settings");
    assertThat(notebook.run("%%apply --lenient\n" + recipe.formatted(service.url())).text())
        .contains("asked for twice with different settings");
  }

  @Test
  void aServiceOfAnotherVersionOrSchemeIsRefused() {
    service.on("next", request -> Answer.of("{\"name\": \"Next\", \"versions\": [\"1.0\"]}"));
    Notebook notebook = service.notebook(directory).load(CITIES);
    assertThat(notebook.refusal("%reconcile city --service ${site}/next"))
        .contains("neither version 0.1 nor 0.2");
    assertThat(notebook.refusal("%reconcile city --service ftp://127.0.0.1/"))
        .contains("does not start with http");
    assertThat(notebook.refusal("%extend city --property country"))
        .contains("Use %reconcile on it first");
  }
}
