package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.load("id,result\n1,5\n2,x\n1,-3\n4,");
  }

  @Test
  void aRowThatIsFalseBlankOrInErrorFailsTheCheckAndIsShown() {
    String message = notebook.refusal("%assert = cells.result.value.toNumber() > 0");
    assertThat(message)
        .startsWith("Cannot pass the check: in 3 rows,")
        .contains("-3", "false", "x");
    assertThat(message.lines().map(String::strip)).noneMatch(line -> line.startsWith("1 "));
    assertThat(notebook.run("%assert result --where 'rowIndex == 0' = value == '5'").text())
        .isEqualTo("The check holds in 1 row");
  }

  @Test
  void aRangeOfRowsIncludesBothEnds() {
    for (String range : List.of("4", "4..4", "1..4", "4..", "..4")) {
      assertThat(notebook.run("%assert --rows " + range).text()).contains("holds");
    }
    for (String range : List.of("3", "5..", "..3", "0..3")) {
      assertThat(notebook.refusal("%assert --rows " + range)).contains("finds 4");
    }
  }

  @Test
  void uniquenessIsOverAllTheNamedColumnsAndTheLiveRows() {
    assertThat(notebook.refusal("%assert --unique id"))
        .contains("in 1 row, an earlier row has the same id");
    assertThat(notebook.run("%assert --unique id result").text()).contains("holds in 4 rows");
    notebook.run("%remove-rows --where 'rowIndex == 0'");
    assertThat(notebook.run("%assert --unique id").text()).contains("holds in 3 rows");
  }

  @Test
  void aCheckThatCouldNeverFailIsRefused() {
    assertThat(notebook.refusal("%assert")).contains("nothing to check");
    assertThat(notebook.refusal("%assert id --rows 4")).contains("gave no expression");
    assertThat(notebook.refusal("%assert = isBlank(value)")).contains("no column for value");
    assertThat(notebook.refusal("%assert = isBlank(cells.ID.value)")).contains("Did you mean");
  }

  @Test
  void aFailedCheckStopsALaterExport() {
    notebook.refusal("%assert --unique id\n%export out.csv");
    assertThat(directory.resolve("out.csv")).doesNotExist();
  }

  @Test
  void strictFailsAStepThatWarnsUntilItIsTurnedOff() {
    notebook.run("%strict");
    assertThat(notebook.refusal("%transform result = value.toNumber()")).contains("under %strict");
    assertThat(notebook.history().get("position").asInt()).isZero();
    notebook.run("%strict off\n%transform result = value.toNumber()");
    assertThat(notebook.history().get("position").asInt()).isOne();
  }

  @Test
  void strictPassesAMassEditThatHasNothingToRepair() {
    assertThat(notebook.run("%strict\n%mass-edit result --from closed --to 0").text())
        .contains("Nothing in result is \"closed\"");
    assertThat(notebook.history().get("position").asInt()).isOne();
    assertThat(notebook.refusal("%facet result --select closed")).contains("under %strict");
  }

  @Test
  void strictLeavesNoFileFromAnExportThatWarns() {
    notebook.run("%transform result --on-error store = value.toNumber()\n%strict");
    assertThat(notebook.refusal("%export out.csv")).contains("under %strict");
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void strictHoldsForCellsThatAreReplayed() {
    notebook.run("%transform id = value + '0'", "edited");
    notebook.run("%strict\n%transform id = value.toNumber()", "later");
    assertThat(notebook.run("%transform id = value + 'x'", "edited").text())
        .contains("no longer fits", "%strict");
  }

  @Test
  void aStrictFailureNamesItsLineStepAndColumn() {
    assertThat(
            notebook.refusal(
                "%strict\n\n# Numbers\n%rename id n\n%transform result = value.toNumber()\n%show"))
        .contains("line 5 (%transform result = value.toNumber())", "Step 2 (transform \"result\")");
    notebook.run("%strict");
    assertThat(
            notebook.refusal(
                """
        # A recipe
        %%apply
        [{"op": "core/column-rename", "oldColumnName": "id", "newColumnName": "n"},
         {"op": "core/text-transform", "columnName": "result", "expression": "value.toNumber()", "onError": "keep-original"}]"""))
        .contains("line 2 (%apply)", "Step 2 (transform \"result\")");
  }
}
