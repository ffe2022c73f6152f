package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.view.Output;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunningAgainTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() throws IOException {
    Files.writeString(directory.resolve("t.csv"), "n,s\n1,a\n2,b\n");
    notebook = new Notebook(directory);
    notebook.run("%load t.csv --guess-types", "load");
  }

  @Test
  void aStepRunTwiceCountsOnceAndSoDoesAnUndo() {
    notebook.run("%transform n = value * 2", "double");
    notebook.run("%transform n = value * 2", "double");
    notebook.run("%transform s = value + '!'\n%add-column c --from n = 0", "more");
    notebook.run("%undo 2", "undo");
    notebook.run("%undo 2", "undo");
    assertThat(notebook.lines()).containsExactly("n,c,s", "2,0,a", "4,0,b");
  }

  @Test
  void withNoIdEveryCellIsNew() {
    notebook.run("%transform n = value * 2");
    notebook.run("%transform n = value * 2");
    assertThat(notebook.lines()).containsExactly("n,s", "4,a", "8,b");
  }

  @Test
  void anEditReachesLaterParametersSelectionsAndStepsButNoExport() throws IOException {
    notebook.run("drop = 'a'", "parameters");
    notebook.run("%facet s --select ${drop}", "facet");
    notebook.run(
        "%remove-rows --selected\n%unfacet s\n%transform s = value + params.drop\n%export out.csv",
        "clean");
    notebook.run("drop = 'b'", "parameters");
    assertThat(notebook.lines()).containsExactly("n,s", "1,ab");
    assertThat(Files.readAllLines(directory.resolve("out.csv"))).containsExactly("n,s", "2,ba");
  }

  @Test
  void onlyTheStepsDownstreamOfAnEditAreComputedAgain() {
    notebook.run("%transform n = value * 2", "edited");
    notebook.run("%transform s = random()", "apart");
    notebook.run("%facet s");
    JsonNode drawn = notebook.table().at("/rows/0/1");
    notebook.run("%transform n = value * 3", "edited");
    assertThat(notebook.table().at("/rows/0/1")).isEqualTo(drawn);
    assertThat(notebook.run("%facets").json("facets").at("/facets/0/recomputed").asBoolean())
        .isFalse();
  }

  @Test
  void stepsThatNoLongerFitAreParkedUntilTheCellIsMended() {
    notebook.run("%add-column c --from n = 1", "add");
    notebook.run("%transform c = value + 1", "use");
    notebook.run("%transform s = 'z'", "after");
    assertThat(notebook.run("%add-column d --from n = 1", "add").text())
        .contains("Cannot transform \"c\": no such column", "2 parked steps");
    assertThat(notebook.history().get("position").asInt()).isEqualTo(1);
    assertThat(notebook.history().get("steps")).hasSize(3);
    assertThat(notebook.refusal("%export out.csv")).contains("parked", "--force");
    notebook.run("%export out.csv --force");
    notebook.run("%transform d = value + 5", "use");
    assertThat(notebook.lines()).containsExactly("n,d,s", "1,6,z", "2,6,z");
    assertThat(notebook.run("%export out.csv").text()).doesNotContain("Warning");
  }

  @Test
  void loadingAgainParksTheStepsAndEachComesBackOnce() {
    notebook.run("%transform n = value * 2", "one");
    notebook.run("%transform n = value + 1", "two");
    notebook.run("%load t.csv --guess-types", "load");
    assertThat(notebook.run("%export out.csv").text()).contains("2 parked steps");
    notebook.run("%redo", "redo");
    assertThat(notebook.lines()).containsExactly("n,s", "2,a", "4,b");
    notebook.run("%transform n = value * 10", "one");
    notebook.run("%transform n = value + 1", "two");
    assertThat(notebook.lines()).containsExactly("n,s", "11,a", "21,b");
    assertThat(notebook.history().get("steps")).hasSize(2);
  }

  @Test
  void aCellKeepsItsPlaceWhileItFailsOrIsCommentedOut() {
    assertThatThrownBy(() -> notebook.run("%transform S = value + 'A'", "a"))
        .isInstanceOf(Refusal.class);
    notebook.run(append("B"), "b");
    notebook.run(append("A"), "a");
    assertThat(notebook.lines()).contains("1,aAB");
    notebook.run("# " + append("A"), "a");
    assertThat(notebook.run("%show", "a").text()).contains("aB");
    notebook.run(append("A"), "a");
    assertThat(notebook.lines()).contains("1,aAB");
  }

  @Test
  void parkedStepsReturnToTheirPlaces() {
    List.of("A", "B", "C").forEach(letter -> notebook.run(append(letter), letter));
    notebook.run("%load t.csv --guess-types", "load");
    assertThat(notebook.run(append("C"), "C").text()).contains("without 2 parked steps");
    notebook.run("%redo --all", "redo");
    assertThat(notebook.lines()).contains("1,aABC");
  }

  @Test
  void runAllAfterAMoveFollowsTheNewOrderAndSaysSo() {
    List.of("A", "B").forEach(letter -> notebook.run(append(letter), letter));
    notebook.run("%load t.csv --guess-types", "load");
    notebook.run(append("B"), "B");
    assertThat(notebook.run(append("A"), "A").text()).contains("Unless you have moved it");
    assertThat(notebook.lines()).contains("1,aBA");
  }

  @Test
  void aCorrectedCellGoesBeforeNewerOnesUnlessOneOfThemMendedIt() {
    notebook.run("%rename s w", "rename");
    notebook.run("%transform w = value + 'A'", "a");
    notebook.run("%rename s u", "rename");
    notebook.run("%transform u = value + 'B'", "b");
    notebook.run("%transform u = value + 'A'", "a");
    assertThat(notebook.lines()).contains("1,aAB");
    notebook.run("%rename s t", "rename");
    notebook.run("%rename t u", "mend");
    notebook.run("%redo --all");
    assertThat(notebook.lines()).containsExactly("n,u", "1,aAB", "2,bAB");
  }

  @Test
  void anExportWarnsOfAParkedCommandThatMadeNoStep() {
    notebook.run(append("A"), "a");
    notebook.run("%undo", "undo");
    notebook.run("%load t.csv --guess-types", "load");
    notebook.run(append("A"), "a");
    assertThat(notebook.run("%export out.csv").text()).contains("1 parked command");
  }

  @Test
  void anExportIsRefusedWhileACellThatRanBeforeItIsParked() {
    notebook.run("%load t.csv --as other", "second");
    notebook.run("%use t", "use");
    notebook.run("%export out.csv", "export");
    notebook.run("%load t.csv --as other", "second");
    assertThatThrownBy(() -> notebook.run("%export out.csv", "export"))
        .hasMessageContaining("lacks 1 parked command");
  }

  @Test
  void theStepsOfADeletedCellAreTakenOutAndTypedNumbersAreNotShifted() {
    List.of("A", "B", "C").forEach(letter -> notebook.run(append(letter), letter));
    notebook.session().delete(Set.of("A"), Output.NOWHERE);
    assertThat(notebook.lines()).contains("1,aBC");
    notebook.run("%undo 2", "undo");
    notebook.session().delete(Set.of("B"), Output.NOWHERE);
    assertThat(notebook.refusal("%export out.csv")).contains("Write %undo 1 instead.");
  }

  private static String append(String letter) {
    return "%transform s = value + '" + letter + "'";
  }

  @Test
  void aCellThatFailsChangesNothingEvenWhenItRanBefore() {
    notebook.run("%transform n = value * 2", "one");
    assertThatThrownBy(
            () -> notebook.run("%transform n = 0\n%facet s --select a\n%transform nope = 1", "one"))
        .isInstanceOf(Refusal.class);
    assertThat(notebook.lines()).containsExactly("n,s", "2,a", "4,b");
  }

  @Test
  void aRedoThatStoppedWithinAStatementGoesOnFromThere() {
    notebook.run("%transform n s = value + 'A'", "a");
    notebook.run("%transform n s = value + 'B'", "b");
    notebook.run("%undo 1 --force", "undo");
    notebook.run(append("C"), "c");
    List<String> whole = notebook.lines();
    notebook.run("%load t.csv --guess-types", "load");
    for (String line : List.of("1A,a", "1A,aA", "1AB,aA")) {
      notebook.run("%redo", "redo");
      assertThat(notebook.lines()).contains(line);
    }
    notebook.run("%redo --all", "redo");
    assertThat(notebook.lines()).isEqualTo(whole).contains("1B,aABC");
  }

  @Test
  void runAllForgetsThatARedoStoppedWithinAStatement() {
    notebook.run("%transform n s = value + 'A'", "a");
    notebook.run("%load t.csv --guess-types", "load");
    notebook.run("%redo", "redo");
    notebook.run("%load t.csv --guess-types", "load");
    notebook.run("%transform n s = value + 'A'", "a");
    assertThat(notebook.lines()).contains("1A,aA");
    assertThat(notebook.run("%export out.csv").text()).doesNotContain("Warning");
  }
}
