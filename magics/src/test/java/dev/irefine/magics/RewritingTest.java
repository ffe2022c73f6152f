package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What swaps, moves and undos do to cells. The rules themselves are tested in the workflow module.
 */
class RewritingTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook = new Notebook(directory).load("k,a,b,c\nx,1,p q,u\n,2,q,v\ny,1,r,u");
  }

  /** Only the data can tell which columns a split makes, so the plan alone accepts these. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "%split-column b --separator ' ' --keep\n%add-column z --from k --position 4 = 1",
        "%rename b z\n%split-column z --separator ' ' --keep"
      })
  void aSwapIsRefusedIfItWouldLeaveOtherColumns(String steps) {
    notebook.run(steps);
    assertThat(notebook.refusal("%swap 1 2"))
        .startsWith("Cannot swap steps ")
        .contains("would leave other columns", "--force");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          %transform a = cells.c.value | %transform b = cells.c.value
          %remove-rows --where 'cells.a.value == "2"' | %transform b = value + 1
          %remove-rows --where 'cells.a.value == "2"' | %remove-rows --where 'cells.b.value == "r"'
          %sort b --reverse | %remove-rows --where 'cells.a.value == "2"'
          %rename a 'a z' | %transform b --where 'cells["a z"].value == "1"' = cells['a z'].value
          %add-column y --from k = 1 | %add-column z --from c = 2
          %remove-columns k | %move-column a last
          %add-column z --from k = 1 | %reorder-columns c z b a k
          %transform a = 1 | %move-column a last
          %transform b = value + 1 | %sort a
          %remove-rows --where cells.k==null | %sort a
          %rename a z | %sort z --reverse
          %transform a = 1 | %dedupe b
          %add-column n --from k = 1 | %split-column b --separator ' '
          """)
  void aSwapKeepsTheCells(String first, String second) {
    notebook.run(first + "\n" + second);
    JsonNode before = notebook.table();
    notebook.run("%swap 1 2");
    assertThat(notebook.table()).isEqualTo(before);
  }

  @Test
  void aTransformIsUndoneFromUnderAFillDownThatIgnoresIt() {
    notebook.run("%transform c = 'no'\n%split-cells b --separator ' '\n%fill-down a\n%undo 1");
    assertThat(notebook.lines())
        .containsExactly("k,a,b,c", "x,1,p,u", ",1,q,", ",2,q,v", "y,1,r,u");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%fill-down a",
        "%blank-down a",
        "%split-cells b --separator ' '",
        "%join-cells a",
        "%add-rows"
      })
  void aTransformIsUndoneFromUnderAStepThatIgnoresIt(String step) {
    notebook.run(step);
    JsonNode without = notebook.table();
    notebook.run("%undo\n%transform c = 'changed'\n" + step + "\n%undo 1");
    assertThat(notebook.table()).isEqualTo(without);
  }

  @Test
  void undoingARenameGivesLaterStepsTheOldName() {
    notebook.run("%rename a z\n%add-column n --from z = cells.z.value + '!'\n%undo 1");
    assertThat(notebook.lines()).startsWith("k,a,n,b,c", "x,1,1!,p q,u");
  }

  @Test
  void cascadeTakesTheDependentsAndNoOthers() {
    notebook.run(
        "%add-column n --from a --label first = value\n%transform n = 2\n%transform a = 3\n%rename n m\n%transform c = 4");
    assertThat(notebook.run("%undo first --cascade").text())
        .contains("step 2 (transform n) and step 4 (rename n to m)");
    assertThat(notebook.lines()).startsWith("k,a,b,c", "x,3,p q,4");
  }

  @Test
  void forceShowsWhatChangedAndRestoreTakesItBack() {
    notebook.run("%transform a = value + 'x'\n%transform a = value + 'y'");
    assertThat(notebook.run("%swap 1 2 --force").text())
        .contains("Changed 3 cells in a.", "1xy → 1yx", "%restore");
    notebook.run("%restore");
    assertThat(notebook.lines().get(1)).isEqualTo("x,1xy,p q,u");
  }

  @Test
  void anUndoneStepIsNotRedoneOnRowsThatItWasNotMadeFor() {
    notebook.run("%remove-rows --where 'cells.k.value == \"x\"'\n%edit 1 c EDIT\n%undo");
    assertThat(notebook.run("%undo 1").text()).contains("drops 1 undone step");
    assertThat(notebook.refusal("%redo")).contains("%restore");
  }

  @Test
  void stepsDisplacedByANewOneCanBeRecovered() {
    notebook.run("%transform a = 'old'\n%undo --to 0");
    assertThat(notebook.run("%transform b = 'new'").text()).contains("%restore");
    notebook.run("%restore\n%redo");
    assertThat(notebook.lines().get(1)).isEqualTo("x,old,p q,u");
  }

  @Test
  void aRewriteComputesNothingThatItAlreadyHas() {
    notebook.run(
        "%transform a = value + 1\n%rename b z\n%transform z = value + cells.c.value\n%add-column n --from z = value");
    int versions = notebook.engine().versions();
    notebook.run("%move 1 4\n%move 1 3\n%show");
    assertThat(notebook.engine().versions()).isEqualTo(versions);
  }

  @Test
  void diffShowsCellsRowsAndColumns() {
    notebook.run(
        "%edit 2 b z\n%remove-rows --where 'isBlank(cells.k.value)'\n%split-column b --separator ' '\n%sort k --reverse");
    assertThat(notebook.run("%diff 1").text()).contains("Changed 1 cell in b.", "q → z");
    assertThat(notebook.run("%diff 2").json("diff").at("/removed/rows").toString())
        .isEqualTo("[[null,\"2\",\"z\",\"v\"]]");
    assertThat(notebook.run("%diff 3").text()).contains("Added b 1 and b 2.", "Removed b.");
    assertThat(notebook.run("%diff 4").text()).contains("The rows are the same");
  }
}
