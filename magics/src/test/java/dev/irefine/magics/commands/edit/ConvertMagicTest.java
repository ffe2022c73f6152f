package dev.irefine.magics.commands.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertMagicTest {
  private Notebook notebook;

  @BeforeEach
  void start(@TempDir Path directory) {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
  }

  @Test
  void theLastBlockDecidesTheColumnAndMisfitsAreListed() {
    notebook.load("w\n1.200 kg\n300 g\n2.500 kg\n\"3,5 kg\"\n");

    assertThat(notebook.run("%convert w --to number").text())
        .contains(
            "converted 3 cells in w to numbers in kg with a decimal comma",
            "\"3,5 kg\" shows",
            "Warning: 1 cell did not fit, and stayed as it was: \"300 g\".");
    assertThat(notebook.lines()).containsExactly("w", "1200", "300 g", "2500", "3.5");
  }

  @Test
  void anAmbiguousColumnIsRefusedWithItsChoices() {
    notebook.load("d,n\n03/04/2021,1\n25/04/2021,2\n").run("%remove-rows --where 'rowIndex == 1'");

    assertThat(notebook.refusal("%convert d --to date"))
        .contains("--day-first    \"03/04/2021\" is 3 April 2021", "--month-first");
    assertThat(notebook.refusal("%convert d --to date --decimal ,")).contains("--to number");
  }

  @Tag("slow")
  @Test
  void theStepKeepsItsReadingThroughRewritesSavesAndRecipes() {
    notebook.load("d\n03/04/2021\n25/04/2021\n");
    notebook.run("%convert d --to date\n%remove-rows --where 'rowIndex == 1'\n%rename d day");
    notebook.run("%save kept.irefine\n%recipe steps.json");

    assertThat(notebook.run("%recipe --magics").text())
        .contains("%convert d --to date --day-first");
    notebook.run("%open kept.irefine --as again\n%undo\n%redo");
    assertThat(notebook.lines()).containsExactly("day", "2021-04-03T00:00:00Z");
    notebook.load("d\n05/06/2021\n").run("%apply steps.json");
    assertThat(notebook.lines()).containsExactly("day", "2021-06-05T00:00:00Z");
  }

  @Tag("slow")
  @Test
  void aStarConvertsOnlyTheColumnsThatMostlyFitAndAreNoCodes() {
    notebook.load("name,zip,n,ok\nAnn,02134,$5,yes\n7,10001,6,N\nBo,10002,x,\n");

    assertThat(notebook.run("%convert * --to number").text()).contains("Skipped name, zip and ok");
    notebook.run("%convert * --to boolean");
    assertThat(notebook.table().get("rows").toString())
        .startsWith("[[\"Ann\",\"02134\",5,true],[\"7\",\"10001\",6,false]");
    assertThat(notebook.refusal("%convert * --to date")).contains("no column is mostly dates");
  }

  @Test
  void aStarStandsForTheColumnsThatAreNotNamedUnlessItIsAName() {
    notebook.load("a,b,c\n x,y ,z\n").run("%transform * = value.trim()\n%reorder-columns c *");
    assertThat(notebook.lines()).containsExactly("c,a,b", "z,x,y");
    assertThat(notebook.refusal("%remove-columns '*'")).contains("\"*\": no such column");

    notebook.run("%rename a *\n%remove-columns *");
    assertThat(notebook.lines()).containsExactly("c,b", "z,y");
  }

  @Test
  void showNarrowsTheSelectionAndLeavesNoFacet() {
    notebook.load("k,n\na,1\na,2\nb,2\n").run("%facet k --select a");

    assertThat(notebook.run("%show --where 'cells.n.value == \"2\"'").json("table").get("rows"))
        .hasToString("[[\"a\",\"2\"]]");
    assertThat(notebook.lines()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "round(1.005, 2) | 1.01",
        "round(-2.5, 0) | -2",
        "round(-0.125, 2) | -0.12",
        "round(1250, -2) | 1300",
        "round(9007199254740993, 3) | 9007199254740993",
        "round(0.1, 9999999999) | 0.1"
      })
  void roundingGoesByTheDigitsThatAreShown(String expression, String result) {
    assertThat(notebook.run(expression).text()).isEqualTo(result);
  }
}
