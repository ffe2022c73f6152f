package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The pickers of the reconciling dialogs. The manifests and replies have the shapes of the examples
 * in version 0.2 of the Reconciliation Service API: every part, as for Wikidata; suggestions at the
 * service's own address, as for IPNI; and no optional part, as for Ordnance Survey.
 */
@Tag("slow")
class ServiceSearchTest {
  private static final String FULL =
      """
      {"versions": ["0.1", "0.2"], "name": "Places", "identifierSpace": "http://places.example/",
       "preview": {"url": "SITE/preview?id={{id}}", "width": 400, "height": 100},
       "defaultTypes": [{"id": "thing", "name": "Thing"}, {"id": "city", "name": "City"}],
       "suggest": {
         "entity": {"service_url": "SITE", "service_path": "/suggest/entity"},
         "type": {"service_url": "SITE", "service_path": "/suggest/type?lang=en"},
         "property": {"service_url": "SITE/suggest", "service_path": "/property"}},
       "extend": {"propose_properties": {"service_url": "SITE", "service_path": "/propose"}}}
      """;
  private static final String SUGGESTIONS =
      """
      {"code": "/api/status/ok", "status": "200 OK", "result": [
        {"id": "C1", "name": "Paris", "description": "capital of France",
         "notable": [{"id": "city", "name": "City"}, "capital"]},
        {"id": "C2", "name": "Paris"}]}
      """;

  private final Gazetteer service = new Gazetteer();

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    var environment = Map.of("IREFINE_SECRET_KEY", "sesame-sesame");
    notebook = new Notebook(directory, Notebook.settings(), environment).load("v\nHum\n\nBerlin");
    service.on("suggest", request -> WebServer.Answer.of(SUGGESTIONS));
    service.on(
        "propose",
        request ->
            WebServer.Answer.of(
                "{\"type\": \"city\", \"properties\": [{\"id\": \"twin\", \"name\": \"Twin\"}]}"));
    describe(FULL);
  }

  @AfterEach
  void stop() {
    service.close();
  }

  @Test
  void eachKindIsSuggestedAtItsOwnAddress() {
    assertThat(ask("entities", "São & P").at("/result/0/description").asText())
        .isEqualTo("capital of France");
    ask("types", "ci");
    ask("properties", "po");
    assertThat(service.seen())
        .map(seen -> seen.exchange().getRequestURI().toString())
        .containsExactly(
            "/places",
            "/suggest/entity?prefix=S%C3%A3o%20%26%20P",
            "/suggest/type?lang=en&prefix=ci",
            "/suggest/property?prefix=po");
  }

  @Test
  void suggestionsMayBeAtTheServicesOwnAddress() {
    describe("{\"name\": \"Plants\", \"suggest\": {\"entity\": {\"service_path\": \"\"}}}");
    assertThat(ids(ask("entities", "Par"))).containsExactly("C1", "C2");
    assertThat(last().query()).isEqualTo("prefix=Par");
  }

  @Test
  void aServiceWithoutSuggestionsIsQueriedAndOffersItsDefaultTypes() {
    describe("{\"name\": \"Bare\", \"defaultTypes\": [{\"id\": \"r\", \"name\": \"River\"}]}");
    assertThat(ids(ask("entities", "Hum"))).containsExactly("C7", "R1");
    assertThat(ids(ask("types", "riv"))).containsExactly("r");
    assertThat(ids(ask("properties", "po"))).isEmpty();
    assertThat(ids(ask("properties", ""))).isEmpty();
  }

  @Test
  void theTypesOfTheFirstCellsComeFirstTheCommonestAhead() {
    JsonNode types = ask("types", "");
    assertThat(ids(types)).containsExactly("city", "river", "thing");
    assertThat(types.at("/result/0/name").asText()).isEqualTo("City");
  }

  @Test
  void aReconciledColumnNamesItsServiceItsTypeAndItsKey() {
    notebook.run(reconcile() + " --type river --header X-Api-Key {secret:KEY}");
    JsonNode found = Looks.ask(notebook, "%extend v", Map.of("at", "service", "ask", "properties"));
    assertThat(ids(found)).containsExactly("twin");
    assertThat(last().query()).isEqualTo("type=river");
    assertThat(last().header("X-Api-Key")).isEqualTo("sesame-sesame");
    assertThat(
            Looks.ask(notebook, "%extend v", Map.of("at", "service", "ask", "manifest")).toString())
        .contains("[\"--header\",\"X-Api-Key\",\"{secret:KEY}\"]")
        .doesNotContain("sesame");
  }

  @Test
  void aKeyIsNotSentToAnotherHostThatTheManifestNames() {
    try (var other = new WebServer()) {
      other.on("suggest", request -> WebServer.Answer.of(SUGGESTIONS));
      describe(FULL.replace("SITE", other.url()));
      String call = reconcile() + " --header X-Api-Key {secret:KEY}";
      Looks.ask(notebook, call, Map.of("at", "service", "ask", "entities", "prefix", "P"));
      assertThat(other.seen())
          .singleElement()
          .extracting(seen -> seen.header("X-Api-Key"))
          .isNull();
    }
  }

  @Test
  void aFailureNamesItsCause() {
    service.on("suggest", request -> WebServer.Answer.of("{\"hits\": []}"));
    assertThat(ask("entities", "P").get("error").asText()).contains("no list named result");
    service.on("suggest", request -> WebServer.Answer.status(500));
    assertThat(ask("entities", "P").get("error").asText()).contains("HTTP 500");
    assertThat(
            Looks.ask(notebook, "%extend v", Map.of("at", "service", "ask", "manifest"))
                .get("error")
                .asText())
        .contains("Reconcile the column first");
  }

  @Test
  void thePreviewAsksAboutTheFirstRowsOnlyAndNotInTheBackground() {
    notebook.load(
        IntStream.range(0, 50)
            .mapToObj(i -> "\nRome" + i)
            .collect(Collectors.joining("", "v", "")));
    JsonNode effect = Looks.ask(notebook, reconcile() + " --background", Map.of("at", "effect"));
    assertThat(effect.get("reconciled")).isNotEmpty();
    assertThat(service.seen().stream().mapToInt(seen -> seen.form("queries").size()).sum())
        .isEqualTo(10);
  }

  @Test
  void anotherProjectAnswersLikeAService() {
    notebook.run("%%load --as towns\ncode,town,people\nB,Berlin,37\nH,Humpolec,1");
    notebook.run("%use pasted\n%reconcile v --service towns --name-column town --id-column code");
    Map<String, Object> search = Map.of("at", "service", "ask", "entities", "prefix", "Humpolek");
    assertThat(ids(Looks.ask(notebook, "%judge v", search))).startsWith("H");
    assertThat(ids(Looks.ask(notebook, "%extend v", Map.of("at", "service", "ask", "properties"))))
        .containsExactly("code", "town", "people");
  }

  @Test
  void aJudgmentBelowAnExtensionWarnsOfTheColumnsThatItLeavesBehind() {
    notebook.run(reconcile() + "\n%extend v --property population");
    assertThat(notebook.run("%judge v --best").text()).contains("earlier matches: population");
    notebook.run("%remove-columns population");
    assertThat(notebook.run("%judge v --best").text()).doesNotContain("earlier matches");
  }

  private void describe(String manifest) {
    service.on(
        "places",
        request -> {
          String described =
              request.query() == null ? manifest.replace("SITE", service.url()) : SUGGESTIONS;
          return WebServer.Answer.of(
              request.body().isEmpty() ? described : Gazetteer.reconcile(request));
        });
  }

  private String reconcile() {
    return "%reconcile v --service " + service.url() + "/places";
  }

  private JsonNode ask(String what, String prefix) {
    return Looks.ask(notebook, reconcile(), Map.of("at", "service", "ask", what, "prefix", prefix));
  }

  private WebServer.Seen last() {
    return service.seen().get(service.seen().size() - 1);
  }

  private static List<String> ids(JsonNode found) {
    return found.required("result").valueStream().map(one -> one.get("id").asText()).toList();
  }
}
