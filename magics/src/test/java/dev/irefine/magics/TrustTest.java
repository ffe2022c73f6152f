package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recipe from outside the notebook runs no Python and sends no secret unasked. */
class TrustTest {
  private static final String SHOUT =
      """
      {"op": "core/text-transform", "columnName": "v", "expression": "jython:return value.upper()", "onError": "keep-original"}""";

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook =
        new Notebook(directory, Notebook.settings(), Map.of("IREFINE_SECRET_KEY", "sesame"))
            .load("v\nx");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SHOUT,
        """
    {"op": "core/column-addition", "baseColumnName": "v", "newColumnName": "w", "columnInsertIndex": 1, "expression": "Jython:return 1", "onError": "set-to-blank"}""",
        """
    {"op": "core/mass-edit", "columnName": "v", "expression": "\\u006aython:return value", "edits": []}""",
        """
    {"op": "core/text-transform", "columnName": "v", "expression": "facetCount(value, 'jython:return value', 'v')", "onError": "keep-original"}""",
        """
    {"op": "core/row-removal", "engineConfig": {"facets": [{"type": "list", "columnName": "v", "expression": "jython:return value", "selection": [{"v": {"v": "x"}}]}]}}""",
        """
    {"op": "core/row-star", "starred": true, "engineConfig": {"facets": [{"type": "list", "columnName": "v", "expression": "jython:return value", "selection": []}]}}""",
        """
    {"op": "core/column-addition-by-fetching-urls", "baseColumnName": "v", "newColumnName": "w", "columnInsertIndex": 1, "urlExpression": "jython:return None", "onError": "set-to-blank"}""",
        """
    {"op": "rdf-extension/save-rdf-schema", "schema": {"rootNodes": [{"expression": "jython:return value"}]}}"""
      })
  void pythonNeedsTrustWhereverItStands(String step) throws IOException {
    notebook.write("r.json", "{\"op\": \"core/fill-down\", \"columnName\": \"v\"}" + step);
    for (String options : List.of("", " --partial", " --lenient")) {
      assertThat(notebook.refusal("%apply r.json" + options))
          .contains("--trust", "Step 2 runs Python");
    }
    assertThat(notebook.history().get("steps")).isEmpty();
    notebook.run("%apply r.json --check");
    assertThat(notebook.run("%apply r.json --trust").text()).contains("Applied 2 steps");
  }

  @Test
  void pythonThatGrelPutsTogetherNeverRuns() throws IOException {
    notebook.write(
        "r.json",
        SHOUT.replace(
            "jython:return value.upper()",
            "facetCount(value, 'facetCount(value, \\\"jy' + 'thon:return value\\\", \\\"v\\\")', 'v')"));
    assertThat(notebook.refusal("%apply r.json")).contains("computes Python code");
  }

  @Test
  void theNotebooksOwnCellAndMereTextNeedNone() throws IOException {
    notebook.run("%%apply\n" + SHOUT);
    notebook.write(
        "r.json", SHOUT.replace("jython:return value.upper()", "value + 'jython:{secret:KEY}'"));
    notebook.run("%apply r.json");
    assertThat(notebook.lines()).containsExactly("v", "Xjython:{secret:KEY}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"httpHeadersJson", "queryParameters"})
  void noSecretIsSentWithoutTrust(String field) throws IOException {
    try (var server = new WebServer()) {
      server.on("page", request -> WebServer.Answer.of("hello"));
      notebook.write(
          "r.json",
          """
          {"op": "core/column-addition-by-fetching-urls", "baseColumnName": "v", "newColumnName": "w", "columnInsertIndex": 1,
           "urlExpression": "'%s/page/' + value", "onError": "store-error", "%s": [{"name": "pass", "value": "{secret:KEY}"}]}
          """
              .formatted(server.url(), field));
      assertThat(notebook.refusal("%apply r.json"))
          .contains("--trust", "IREFINE_SECRET_KEY", server.url());
      assertThat(server.seen()).isEmpty();
      notebook.run("%apply r.json --trust");
      assertThat(notebook.lines()).containsExactly("v,w", "x,hello");
    }
  }

  @Test
  void aRecipeAtAnAddressNeedsTrustToo() {
    try (var server = new WebServer()) {
      server.on("recipe", request -> WebServer.Answer.of(SHOUT));
      String apply = "%apply " + server.url() + "/recipe/r.json?key=sesame";
      assertThat(notebook.refusal(apply)).contains("--trust").doesNotContain("sesame");
      notebook.run(apply + " --trust");
      assertThat(notebook.lines()).containsExactly("v", "X");
    }
  }
}
