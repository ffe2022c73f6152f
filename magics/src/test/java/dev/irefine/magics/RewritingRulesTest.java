package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule by which steps may or may not cross, on the smallest history that needs it. */
class RewritingRulesTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook = new Notebook(directory).load("k,a,b,c\nx,1,p q,u\n,2,q,v\ny,1,r,u");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          %transform a = 1 | %transform b = cells.a.value | step 2 (transform b) reads a, which step 1 changes
          %transform b = cells['a'].value | %transform a = 1 | step 1 (transform b) reads a, which step 2 changes
          %transform a = 1 | %transform b --where 'row.cells.a.value == 1' = 2 | reads a
          %star | %transform b = row.starred | reads the stars
          %flag | %flag --off | reads the flags
          %remove-columns a | %add-column a --from b = 1 | changes a
          %transform a = 1 | %reorder-columns k b c | changes a
          %remove-columns c ; %add-column 'b 1' --from k = 1 | %split-column b --separator ' ' | reads b 1
          %remove-rows --where 'cells.a.value == "2"' | %transform b = rowIndex | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %transform b = random() | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %transform b = facetCount(value, 'value', 'b') | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %transform b = cross(0)[0].index | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %transform b = cross(0, 'pasted')[0].index | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %edit 2 b z | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %dedupe c | reads the set of rows
          %remove-rows --where 'cells.a.value == "2"' | %split-column b --separator ' ' | reads the set of rows
          %sort a | %sort b | changes the order of the rows
          %move-column c first | %transform b = row.columnNames[0] | reads the list of columns
          %transform a = 1 | %transform b = cells['' + 'c'].value | reads a
          %transform a = 1 | %transform b = facetCount(value, 'cells.a.value', 'b') | reads a
          %transform a = 1 | %transform b = with(row, r, r.index) | reads a
          %transform a = 1 | %transform b --mode records = 1 | is opaque
          %transform a = 1 | %fill-down b | is opaque
          %transform a = 1 | %add-rows | is opaque
          %rename a z | %transform b = columnName | reads the names of columns
          %rename a z | %add-column a --from b = 1 | uses the name a
          %add-column z --from b = 1 | %rename z y | adds, removes or renames z
          %add-column z --from b = 1 | %move-column z first | reads z
          %split-column b --separator ' ' --keep | %add-column z --from k --position 4 = 1 | would leave other columns
          """)
  void aSwapIsRefusedWithTheStepAndTheColumnInTheWay(String first, String second, String reason) {
    notebook.run(first.replace(" ; ", "\n") + "\n" + second);
    int last = notebook.history().get("position").asInt();
    assertThat(notebook.refusal("%swap " + (last - 1) + " " + last))
        .startsWith("Cannot swap steps ")
        .contains(reason, "--force");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          %transform a = cells.c.value | %transform b = cells.c.value | "columnName":"b"
          %remove-rows --where 'cells.a.value == "2"' | %transform b = value + 1 | core/text-transform
          %remove-rows --where 'cells.a.value == "2"' | %remove-rows --where 'cells.b.value == "r"' | cells.b.value
          %sort b --reverse | %remove-rows --where 'cells.a.value == "2"' | core/row-removal
          %rename a 'a z' | %transform b --where 'cells["a z"].value == "1"' = cells['a z'].value | cells['a'].value
          %add-column y --from k = 1 | %add-column z --from c = 2 | "columnInsertIndex":4
          %remove-columns k | %move-column a last | "index":3
          %add-column z --from k = 1 | %reorder-columns c z b a k | ["c","b","a","k"]
          %transform a = 1 | %move-column a last | core/column-move
          """)
  void aSwapRewritesNamesAndPositionsAndKeepsTheResult(
      String first, String second, String rewritten) {
    notebook.run(first + "\n" + second);
    JsonNode before = notebook.table();
    notebook.run("%swap 1 2");
    assertThat(notebook.table()).isEqualTo(before);
    assertThat(notebook.history().at("/steps/0/operation").toString()).contains(rewritten);
  }

  @Test
  void aTransformIsUndoneFromUnderAFillDownThatIgnoresIt() {
    notebook.run("%transform c = 'no'\n%split-cells b --separator ' '\n%fill-down a\n%undo 1");
    assertThat(notebook.lines())
        .containsExactly("k,a,b,c", "x,1,p,u", ",1,q,", ",2,q,v", "y,1,r,u");
  }

  @Test
  void butNotWhenItWroteTheRecordKey() {
    notebook.run("%transform k = 'same'\n%fill-down a");
    assertThat(notebook.refusal("%undo 1"))
        .contains("step 2 (fill down a) reads k, which step 1 changes");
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
  void aRefusedMoveSaysHowFarTheStepCanGo() {
    notebook.run("%transform a = 1\n%transform b = 2\n%transform c = cells.a.value");
    assertThat(notebook.refusal("%move 1 3")).contains("It can go as far as position 2.");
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
    assertThat(notebook.run("%diff 4").text()).contains("compared by position", "x → y");
  }
}
