package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipesTest {
  private static final String CITY_RECIPE =
      """
      [{"op": "core/text-transform", "columnName": "code", "expression": "value + cells.city.value"},
       {"op": "core/row-removal", "engineConfig": {"facets": [{"type": "text", "columnName": "city", "query": "Ly"}]}},
       {"op": "core/column-split", "columnName": "city", "separator": " ", "mode": "plain", "removeOriginalColumn": false},
       {"op": "core/column-rename", "oldColumnName": "city 2", "newColumnName": "rest"}]
      """;
  private static final String REMOVE = "{\"op\": \"core/column-removal\", \"columnName\": \"%s\"}";

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook =
        new Notebook(directory).load("administrative_area,code,tmp\nLyon,fr,1\nSão Paulo,br,2");
  }

  @Test
  void aMissingColumnIsRefusedWithNoRowLostAndCanBeMapped() {
    assertThat(notebook.refusal("%%apply\n" + CITY_RECIPE))
        .contains("needs a column \"city\"", "--map")
        .doesNotContain("city 2");
    assertThat(notebook.lines()).hasSize(3);
    notebook.run("%%apply --map city administrative_area\n" + CITY_RECIPE);
    assertThat(notebook.lines())
        .containsExactly(
            "administrative_area,administrative_area 1,rest,code,tmp",
            "São Paulo,São,Paulo,brSão Paulo,2");
  }

  @Test
  void everyMisfitIsListedWithCloseMatches() {
    String recipe =
        REMOVE.formatted("Code")
            + REMOVE.formatted("area")
            + "{\"op\": \"acme/polish\"}{\"op\": \"core/text-transform\", \"columnName\": \"tmp\", \"exparession\": \"1\"}";
    assertThat(notebook.refusal("%%apply\n" + recipe))
        .contains(
            "Did you mean \"code\"?",
            "Did you mean \"administrative_area\"?",
            "Step 3 cannot be read",
            "acme/polish",
            "Step 4",
            "\"expression\" is missing",
            "exparession");
  }

  @Test
  void checkReportsAndDrawsWithoutApplying() throws IOException {
    Notebook.Shown shown = notebook.run("%%apply --check --graph recipe.dot\n" + CITY_RECIPE);
    assertThat(shown.text()).contains("does not fit", "It needs \"code\" and \"city\"");
    assertThat(shown.html()).contains("data:image/svg+xml");
    assertThat(Files.readString(directory.resolve("recipe.dot")))
        .contains("step3 -> step4", "style=dashed");
    assertThat(notebook.history().get("steps")).isEmpty();
  }

  @Test
  void partialSkipsWhatDoesNotFitAndWhatDependsOnThat() {
    String dependent =
        "{\"op\": \"core/row-removal\", \"engineConfig\": {\"facets\": [{\"type\": \"text\", \"columnName\": \"code\", \"query\": \"r\"}]}}";
    String text =
        notebook
            .run("%%apply --partial\n" + CITY_RECIPE + dependent + REMOVE.formatted("tmp"))
            .text();
    assertThat(text)
        .contains("Applied 1 step, and skipped 5", "which the skipped step 1 should have changed");
    assertThat(notebook.lines())
        .containsExactly("administrative_area,code", "Lyon,fr", "São Paulo,br");
  }

  @Test
  void onlyLenientReadsAMentionedColumnAsNull() {
    String recipe =
        "{\"op\": \"core/text-transform\", \"columnName\": \"tmp\", \"expression\": \"isNull(cells.gone)\"}";
    assertThat(notebook.refusal("%%apply\n" + recipe)).contains("\"gone\"", "--lenient");
    notebook.run("%%apply --lenient\n" + recipe);
    assertThat(notebook.lines().get(1)).isEqualTo("Lyon,fr,true");
  }

  @Test
  void mapRefusesAStepThatReadsNames() {
    String recipe =
        REMOVE.formatted("old")
            + "{\"op\": \"core/text-transform\", \"columnName\": \"code\", \"expression\": \"row.columnNames[0]\"}";
    assertThat(notebook.refusal("%%apply --map old tmp\n" + recipe))
        .contains("Step 2 reads the names of columns");
  }

  @Test
  void aHelperColumnLeavesTheUsersColumnOfThatNameAlone() {
    notebook.run(
        """
        %%apply
        {"op": "core/column-addition", "baseColumnName": "code", "newColumnName": "tmp", "columnInsertIndex": 0, "expression": "value + '!'"}
        {"op": "core/text-transform", "columnName": "code", "expression": "cells.tmp.value"},
        """
            + REMOVE.formatted("tmp")
            + ",");
    assertThat(notebook.lines())
        .containsExactly("administrative_area,code,tmp", "Lyon,fr!,1", "São Paulo,br!,2");
  }

  @Test
  void aReorderThatDropsTheHelperSparesTheUsersColumn() {
    notebook.run(
        """
        %%apply
        {"op": "core/column-addition", "baseColumnName": "code", "newColumnName": "tmp", "expression": "1"}
        {"op": "core/column-reorder", "columnNames": ["code"]}""");
    assertThat(notebook.lines()).containsExactly("code,tmp", "fr,1", "br,2");
  }

  @Test
  void aSplitWhoseNamesTheTableHasIsWarnedOf() {
    String split =
        "{\"op\": \"core/column-split\", \"columnName\": \"code\", \"separator\": \"r\"}";
    assertThat(notebook.run("%rename tmp 'code 1'").text()).doesNotContain("Warning");
    assertThat(notebook.run("%%apply\n" + split + REMOVE.formatted("code 1")).text())
        .contains("could make a column \"code 1\"");
  }

  @Test
  void partialNeverLetsALaterStepTakeTheUsersColumnForASkippedOnes() {
    String rename =
        "{\"op\": \"core/column-rename\", \"oldColumnName\": \"gone\", \"newColumnName\": \"tmp\"}";
    String unreadable = "{\"op\": \"core/text-transform\", \"columnName\": \"code\"}";
    notebook.run(
        "%%apply --partial\n"
            + rename
            + REMOVE.formatted("tmp")
            + unreadable
            + REMOVE.formatted("code"));
    assertThat(notebook.history().get("steps")).isEmpty();
  }

  @Test
  void recipesThatCannotRunAreFoundBeforehand() {
    String add =
        "{\"op\": \"core/column-addition\", \"baseColumnName\": \"code\", \"newColumnName\": \"tmp\", \"expression\": \"cell.cross('pasted', 'code')\"}";
    assertThat(notebook.run("%%apply --check\n" + add + REMOVE.formatted("code").repeat(2)).text())
        .contains("which the table already has", "which step 2 removes");
    assertThat(notebook.refusal("%%apply --map tmp new\n" + add))
        .contains("--map cannot translate it");
    assertThat(notebook.refusal("%%apply --map city code\n" + CITY_RECIPE))
        .contains("would both be your \"code\"");
    assertThat(notebook.refusal("%%apply\n{\"op\": \"core/row-removal\", \"engineconfig\": {}}"))
        .contains("misspelling");
  }

  @Test
  void aLateFailureAppliesNothing() {
    String recipe =
        REMOVE.formatted("tmp")
            + "{\"op\": \"core/column-move\", \"columnName\": \"code\", \"index\": 9}";
    assertThat(notebook.refusal("%%apply\n" + recipe))
        .contains("step 2 cannot move \"code\"", "None of the recipe was applied");
    assertThat(notebook.lines().get(0)).isEqualTo("administrative_area,code,tmp");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-8", "UTF-16"})
  void aRecipeFileReadsTheSameInAnyEncoding(String encoding) throws IOException {
    String recipe =
        """
        [{"op": "core/mass-edit", "engineConfig": {"mode": "row-based"}, "columnName": "administrative_area", "expression": "value",
          "description": "Mass edit cells in column administrative_area", "unknown": 1, "edits": [{"from": ["São Paulo"], "to": 11}]},]
        """;
    Files.writeString(directory.resolve("r.json"), recipe, Charset.forName(encoding));
    notebook.run("%apply r.json");
    assertThat(notebook.table().at("/rows/1/0").isIntegralNumber()).isTrue();
  }

  @Test
  void malformedJsonIsRefusedAtItsLine() {
    assertThat(notebook.refusal("%%apply\n[\n" + REMOVE.formatted("tmp") + ",\n{\"op\" \"x\"}]"))
        .contains("line 3");
  }

  @Test
  void aSchemaIsKeptAndWrittenBack() {
    notebook.run(
        "%%apply\n[{\"op\": \"rdf-extension/save-rdf-schema\", \"schema\": {\"rootNodes\": [{\"columnName\": \"code\"}]}}]");
    assertThat(
            notebook
                .run("%recipe")
                .json("recipe")
                .at("/operations/0/schema/rootNodes/0/columnName")
                .asText())
        .isEqualTo("code");
    assertThat(notebook.lines()).hasSize(3);
  }

  @Test
  void aRecipeHoldsItsParametersAndNamesWhatOpenRefineLacks() throws IOException {
    notebook.run(
        "rate = -1.5e3\nmark = 'say \"hi\"'\n%transform tmp = params.mark + 2 * params[\"rate\"]\n%edit 1 code x");
    assertThat(notebook.run("%recipe r.json").text()).contains("cannot replay step 2");
    var other = new Notebook(directory).load("code,tmp\nfr,1");
    other.run("%apply r.json");
    assertThat(other.lines()).containsExactly("code,tmp", "x,say \"hi\"-3000.0");
  }

  @Test
  void aRecipeBecomesReadableCells() {
    notebook.run("%%apply --map city administrative_area\n" + CITY_RECIPE);
    assertThat(
            notebook
                .run("%recipe --magics")
                .json("recipe")
                .get("cells")
                .valueStream()
                .map(JsonNode::asText))
        .containsExactly(
            "%transform code --on-error store = value + cells.administrative_area.value",
            "%unfacet --all\n%facet administrative_area --query Ly\n%remove-rows --selected\n%unfacet --all",
            "%split-column administrative_area --separator ' ' --keep",
            "%rename 'administrative_area 2' rest");
  }
}
