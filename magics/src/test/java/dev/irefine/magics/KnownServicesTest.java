package dev.irefine.magics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.WebServer.Seen;
import dev.irefine.model.json.JsonFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways of Wikibase's reconciliation service, Getty's, VIAF's and Virtuoso. */
class KnownServicesTest {
  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;

  @AfterEach
  void stopTheService() {
    service.close();
  }

  @Test
  void oneBadIdFailsAloneWithTheServicesReason() {
    service.on("wikibase", request -> wikibase(request, 403));
    Notebook notebook = service.notebook(directory).load("v\nQ1\nQ2\nQ3\nn/a\nQ5\nunknown");
    assertThat(extend(notebook))
        .contains(
            "with values in 6 rows",
            "2 rows, for example: the service answered HTTP 403 (forbidden): invalid query: bad id n/a")
        .doesNotContain("arguments");
    assertThat(notebook.lines()).contains("Q1,of Q1", "Q2,of Q2", "Q3,of Q3", "Q5,of Q5");
  }

  @Test
  void anErrorWithTheStatusOfASuccessIsNarrowedDownToo() {
    service.on("wikibase", request -> wikibase(request, 200));
    Notebook notebook = service.notebook(directory).load("v\nQ1\nQ2\nn/a");
    extend(notebook);
    assertThat(notebook.lines())
        .contains("Q2,of Q2", "n/a,the service reported an error: invalid query: bad id n/a");
  }

  @Test
  void aLongRunOfBadIdsCostsFewRequestsAndNoGoodId() {
    service.on("wikibase", request -> wikibase(request, 403));
    Notebook notebook =
        service
            .notebook(directory)
            .load(
                IntStream.range(0, 305)
                    .mapToObj(i -> "\n" + i)
                    .collect(joining("", "v\nQ1", "\nQ2\nQ3")));
    assertThat(extend(notebook)).contains("305 rows got no answer");
    assertThat(notebook.lines()).contains("Q2,of Q2", "Q3,of Q3");
    assertThat(service.seen()).hasSizeLessThan(150);
  }

  @Test
  void rowsAreFoundUnderNormalisedIds() {
    service.on("wikibase", request -> wikibase(request, 403));
    List<String> ids =
        List.of(
            "Q1",
            "https://wiki.example/wiki/Q2",
            "<http://wiki.example/entity/Q3>",
            "Q4 (Oslo)",
            "Q5",
            "https://wiki.example/wiki/Q5");
    Notebook notebook = service.notebook(directory).load("v\n" + String.join("\n", ids));
    extend(notebook);
    assertThat(notebook.table().get("rows"))
        .map(row -> row.get(1).asText())
        .containsExactly("of Q1", "of Q2", "of Q3", "of Q4", "of Q5", "of Q5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          http://vocab.getty.edu/doc/#GVP_URLs_and_Prefixes | http://vocab.getty.edu/page/{{id}} | aat/300198841 | http://vocab.getty.edu/page/aat/300198841
          http://rdf.freebase.com/ns/user/hangy/viaf | http://viaf.org/viaf/{{id}} | 96994048 | http://viaf.org/viaf/96994048
          http://xmlns.com/foaf/0.1/ | https://orcid.org/{{id}} | 0000-0001 | https://orcid.org/0000-0001
          http://www.wikidata.org/entity/ | https://www.wikidata.org/wiki/{{id}} | Q42 | http://www.wikidata.org/entity/Q42
          """)
  void aMatchBecomesItsEntitysIriFromAMagicOrARecipe(
      String space, String view, String id, String iri) throws IOException {
    ObjectNode reply = JsonFields.object().put("identifierSpace", space);
    reply.putObject("view").put("url", view);
    reply.putObject("q0").putArray("result").addObject().put("id", id).put("match", true);
    service.on("authority", request -> Answer.of(reply));
    for (String step :
        List.of("%reconcile v --service ${site}/authority", recipe("authority", space, 10))) {
      Notebook notebook = service.notebook(directory).load("v\nBell");
      notebook.run(step);
      notebook.run("%%rdf https://example.org/bell\nv owl:sameAs");
      notebook.run("%export out.nt");
      assertThat(Files.readString(directory.resolve("out.nt"))).endsWith(" <" + iri + "> .\n");
    }
  }

  @ParameterizedTest
  @CsvSource({"1000, 0, 10", "1000, 1000, 100", "4, 50, 4", "50, 7, 7"})
  void aRecipesBatchSizeIsACeiling(int inRecipe, int inManifest, int largest) {
    service.on(
        "sized", request -> Answer.of(Gazetteer.reconcile(request).put("batchSize", inManifest)));
    service
        .notebook(directory)
        .load(IntStream.range(0, 120).mapToObj(i -> "\n" + i).collect(joining("", "v", "")))
        .run(recipe("sized", "https://example.org/", inRecipe));
    assertThat(service.seen().stream().mapToInt(request -> request.form("queries").size()).max())
        .hasValue(largest);
  }

  @Test
  void numbersAndBooleansKeepTheirTypesInAQuery() {
    Notebook notebook = service.notebook(directory);
    notebook.run(
        "%%load --format json\n[{\"v\": \"Rome\", \"a\": 753, \"b\": 1.5, \"c\": true, \"d\": \"007\", \"e\": 9007199254740993}]");
    notebook.run(
        "%reconcile v --service ${site}/reconcile --property a a --property b b --property c c --property d d --property e e");
    assertThat(service.seen().get(1).form("queries").findValues("v"))
        .hasToString("[753, 1.5, true, \"007\", \"9007199254740993\"]");
  }

  @ParameterizedTest
  @CsvSource({
    "200, X-SQL-State, S1TAT, ran out of time",
    "206, X-SPARQL-Anytime, timeout=1000, ran out of time",
    "200, X-SPARQL-MaxRows, 10000, its limit of 10000 rows",
    "206, Accept-Ranges, none, a partial answer"
  })
  void aCutOffAnswerIsNoAnswer(int status, String header, String value, String cause) {
    service.on("sparql", request -> solutions(status).with(header, value));
    Notebook notebook = service.notebook(directory).load("v\na");
    assertThat(
            notebook.refusal(
                "%%sparql ${site}/sparql\nSELECT * { { SELECT * {?s ?p ?o} LIMIT 5 } }"))
        .contains(cause);
    assertThat(notebook.refusal("%load ${site}/sparql")).contains(cause);
    assertThat(notebook.run("%fetch r --from v = params.site + '/sparql'").text())
        .contains("1 row got no answer", cause);
  }

  @Test
  void aFullPageIsAWholeAnswer() {
    service.on("sparql", request -> solutions(206).with("X-SPARQL-MaxRows", 1));
    assertThat(
            service
                .notebook(directory)
                .run("%%sparql ${site}/sparql\nSELECT * {?s ?p ?o} LIMIT 1")
                .text())
        .contains("Oslo");
  }

  private String recipe(String route, String space, int batchSize) {
    return """
        %%%%apply
        [{"op": "core/recon", "columnName": "v", "config": {"mode": "standard-service",
          "service": "%s/%s", "identifierSpace": "%s", "autoMatch": true, "batchSize": %s}}]"""
        .formatted(service.url(), route, space, batchSize);
  }

  private static String extend(Notebook notebook) {
    notebook.run("%judge v --identifiers --service ${site}/wikibase");
    return notebook.run("%extend v --property P1 --concurrency 1").text();
  }

  private static Answer solutions(int status) {
    String json =
        """
        {"head": {"vars": ["s"]}, "results": {"bindings": [{"s": {"type": "literal", "value": "Oslo"}}]}}""";
    return new Answer(status, json.getBytes(UTF_8));
  }

  private static Answer wikibase(Seen request, int statusOfAnError) {
    ObjectNode reply = JsonFields.object().put("name", "Wikibase");
    for (JsonNode id : request.form("extend").path("ids")) {
      String item = id.asText().replaceFirst(".*(Q\\d+).*", "$1");
      if (!item.startsWith("Q")) {
        ObjectNode error =
            JsonFields.object().put("status", "error").put("message", "invalid query");
        error.put("details", "bad id " + item).put("arguments", request.body());
        return new Answer(statusOfAnError, error.toString().getBytes(UTF_8));
      }
      reply
          .withObjectProperty("rows")
          .putObject(item)
          .putArray("P1")
          .addObject()
          .put("str", "of " + item);
    }
    return Answer.of(reply);
  }
}
