package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clicks edit the notebook, and never land on another step or row than the one that was shown. */
class RecipeClicksTest {
  private static final String LOAD =
      "%%load --as t --guess-types\nid,city,n\nc,Lyon,1\na,oslo,2\nb,oslo,3";

  @TempDir Path directory;
  private LabNotebook lab;

  @BeforeEach
  void load() {
    lab = new LabNotebook(directory);
    lab.type(LOAD);
  }

  @Test
  void anUndoRemovesItsStatementAndARedoOrJupytersUndoBringsItBack() {
    String hundred = lab.type("# cents\n%transform n = value * 100");
    lab.type("%transform city = value + '!'");
    List<String> whole = lab.cells();
    lab.click("on", "undo", "step", 1);
    assertSteps("%transform city = value + '!'");
    assertThat(lab.tellCells().at("/redo/0/description").asText())
        .isEqualTo("step 1 (transform n)");

    facet("city");
    lab.click("on", "redo");
    assertThat(lab.cells()).isEqualTo(whole);
    lab.click("on", "undo", "step", 1);
    lab.ids.add(1, hundred);
    assertThat(lab.outOfDate()).isEmpty();
    assertThat(lab.kernel.lines()).contains("c,Lyon!,100");
  }

  @Test
  void undoingTheStepOfADeletedCellLosesNoOtherStep() {
    String first = lab.type("%transform n = value * 100");
    lab.type("%transform city = 'x'");
    lab.ids.remove(first);
    lab.click("on", "undo", "step", 1);
    assertSteps("%transform city = 'x'");
  }

  @Test
  void aStepIsFoundByTheNumberThatWasShown() {
    lab.type("%transform n = 0");
    lab.type("%transform city = 'x'");
    long shown = lab.revision();
    lab.run(lab.insert(1, "%transform id = 'y'"));
    lab.click("on", "undo", "step", 2, "revision", shown);
    assertSteps("%transform id = 'y'", "%transform n = 0");
    assertThatThrownBy(() -> lab.click("on", "undo", "step", 2, "revision", shown))
        .hasMessageContaining("the history has changed");
  }

  @Test
  void aCascadeIsOfferedAndReportsEveryStep() {
    lab.type(
        "%add-column big --from n = value > 1\n%transform id = 'x'\n%remove-rows --where cells.big.value");
    facet("big");
    assertThatThrownBy(() -> lab.click("on", "undo", "step", 1))
        .hasMessageContaining("[\"step 3 (remove rows)\"]");
    lab.click("on", "undo", "step", 1, "cascade", true);
    assertThat(lab.told)
        .contains("Took out step 1 (add", "and step 3 (remove rows)", "removed %facet big");
    assertSteps("%transform id = 'x'");
  }

  @Test
  void laterStatementsFollowARenameThatIsUndoneMovedOrRewritten() {
    lab.type("%rename city town");
    lab.type("%add-column c --from town = value + cells.town.value");
    edit(1, "town", "Nice");
    click("rename", List.of("city", "the place"), "replaces", 1);
    assertThat(lab.cells()).last().isEqualTo("%edit 'the place' Nice --row id c --was Lyon");
    lab.click("on", "move", "step", 1, "to", 2);
    assertThat(lab.cells().get(1))
        .isEqualTo("%add-column c --from city = value + cells[\"city\"].value");
    lab.click("on", "undo", "step", 2);
    assertSteps(lab.cells().get(1), "%edit city Nice --row id c --was Lyon");
  }

  @Test
  void oneStepOfAStatementCanBeUndoneAndAMovedStepKeepsItsRows() {
    lab.type("%transform id n = value + 'x'");
    lab.type("%facet city --select oslo\n%star --selected\n%unfacet city");
    lab.click("on", "undo", "step", 2);
    lab.click("on", "move", "step", 2, "to", 1);
    assertThat(lab.cells().get(1)).contains("%facet city --select oslo\n%star --selected");
    assertThat(lab.cells().get(2)).isEqualTo("%transform id = value + 'x'");
    assertThat(lab.runAfresh().run("%show").json("table").get("starred"))
        .hasToString("[false,true,true]");
  }

  @Test
  void quickClicksOnRowsShareACellAndSurviveASortAbove() {
    long shown = lab.revision();
    click("remove-rows", List.of(), "row", 1, "revision", shown);
    facet("city");
    lab.click(
        "on",
        "cell",
        "row",
        2,
        "column",
        "city",
        "text",
        "Oslo",
        "type",
        "text",
        "revision",
        shown);
    lab.click(
        "on",
        "magic",
        "magic",
        "judge",
        "operands",
        List.of("city"),
        "options",
        List.of(List.of("--match", "Q1", "One")),
        "row",
        3,
        "revision",
        shown);
    String run =
        "%remove-rows --row id c\n%edit city Oslo --row id a --was oslo\n%judge city --match Q1 One --row id b";
    assertSteps(run, "%facet city");

    lab.run(lab.insert(1, "%sort n --reverse"));
    assertThat(lab.kernel.lines()).containsExactly("id,city,n", "b,oslo,3", "a,Oslo,2");
    assertThat(lab.kernel.run("%show").json("table").at("/reconciled/0/row").asInt(-1)).isZero();
    lab.click("on", "undo", "step", 1);
    assertSteps(run, "%facet city");
  }

  @Test
  void equalRowsAreToldApartByTheirRecordOrTheirOrder() {
    lab.type("%%load --as t --separator , --header-row 1\nid,tag\n1,x;y\n2,x;y\n3,z\n3,z");
    lab.type("%split-cells tag --separator ;");
    edit(4, "tag", "Y");
    edit(6, "tag", "Z");
    assertThat(lab.cells())
        .last()
        .isEqualTo(
            "%edit tag Y --row id 2 --below 1 --was y\n%edit tag Z --row id 3 --nth 2 --was z");
    lab.run(lab.insert(3, "%sort id --reverse"));
    assertThat(lab.kernel.lines())
        .containsExactly("id,tag", "3,z", "3,Z", "2,x", ",Y", "1,x", ",y");
  }

  @Test
  void aNameThatFitsNoRowOrSeveralIsRefused() {
    assertThat(lab.kernel.refusal("%star --row city oslo")).contains("2 rows like that", "--nth");
    assertThat(lab.kernel.refusal("%edit n 0 --row id z")).contains("no such row");
    assertThat(lab.kernel.refusal("%flag --row id a city")).contains("followed by its value");
    assertThat(lab.kernel.refusal("%edit n 0")).contains("or --row");
  }

  @Test
  void typedNumbersFollowTheirStepAndRowEvenAfterARestart() {
    lab.type("%transform n = 0");
    lab.type("%undo 1 # a mistake");
    lab.type("%edit 1 city Nice");
    lab.insert(1, "%sort id");
    lab.restart();
    assertThatThrownBy(lab::runAll).hasMessageContaining("Write %undo 2 # a mistake instead");
    lab.catchUp();
    assertSteps("%sort id", "%transform n = 0", "%undo 2 # a mistake", "%edit 3 city Nice");

    lab.ids.remove(2);
    assertThatThrownBy(lab::catchUp).hasMessageContaining("step 2 is no longer the one");
  }

  @Test
  void aClickDoesNotRenumberALineThatHasNotRun() {
    lab.insert(1, "%transform n = 0\n%transform id = 0\n%swap 1 2");
    assertThatThrownBy(() -> click("sort", List.of("n")))
        .hasMessageContaining("%swap 1 2 has not run yet");
  }

  @Test
  void aMergedCellIsAppliedOnce() {
    lab.type("%transform city = 'x'");
    lab.type("%transform n = value * 100");
    lab.merge(1);
    assertThat(lab.outOfDate()).isEmpty();
    lab.run(lab.ids.get(1));
    assertThat(lab.kernel.lines()).contains("c,x,100");
  }

  @Test
  void loadingTheSecondProjectAgainDoesNotLetItReplaceAnExport() {
    String second = lab.type("%%load --as other\nx\n1");
    lab.type("%use t");
    String export = lab.type("%export out.csv");
    lab.run(second);
    assertThatThrownBy(() -> lab.run(export)).hasMessageContaining("%use t has not run");
    assertThatThrownBy(() -> lab.type("%save saved"))
        .hasMessageContaining("not what the notebook says");
    lab.catchUp();
    lab.run(export);
    assertThat(directory.resolve("out.csv")).content().startsWith("id,city");
  }

  @Test
  void anExportStaysWhatItWasUntilItIsRepeated() {
    click("export", List.of("a.csv"));
    click("remove-rows", List.of(), "row", 1);
    click("export", List.of("b.csv"));
    assertThat(lab.run(lab.ids.get(1)).text()).contains("3 rows", "leaves out 1 step");
    lab.runAll();
    assertThat(directory.resolve("a.csv")).content().contains("Lyon");
    assertThat(directory.resolve("b.csv")).content().doesNotContain("Lyon");
    click("export", List.of("a.csv"));
    assertSteps("%remove-rows --row id c", "%export b.csv", "%export a.csv");
  }

  @Test
  void aCopyStaysWhatItWas() {
    lab.type("%copy --as before");
    facet("city");
    edit(1, "city", "Nice");
    assertSteps(
        "%copy --as before", "%use t", "%facet city", "%edit city Nice --row id c --was Lyon");
  }

  @Test
  void aSummarySeesACorrectionInItsSource() {
    lab.type("%group city --count --as summary");
    edit(1, "city", "oslo");
    assertThat(lab.kernel.lines()).hasSize(2).contains("oslo,3");
  }

  @Test
  void anEditByNamePassesASortAndIsSaved() {
    lab.type("%edit city Nice --row n 3 --was oslo\n%sort id\n%swap 1 2\n%save saved");
    assertThat(lab.kernel.run("%recipe --magics").text())
        .contains("%edit city Nice --row n 3 --was oslo");
    var later = new Notebook(directory);
    later.run("%open saved\n%undo 1");
    assertThat(later.lines()).containsExactly("id,city,n", "c,Lyon,1", "a,oslo,2", "b,Nice,3");
  }

  @Test
  void aLookupSeesACorrectionInItsSource() {
    lab.type("%%load --as orders\nid,amount\na,5");
    lab.type("%lookup t --on id --take city");
    edit(2, "city", "Oslo");
    assertThat(lab.kernel.lines()).containsExactly("id,city,amount", "a,Oslo,5");
    assertThat(lab.runAfresh().lines()).isEqualTo(lab.kernel.lines());
  }

  @Test
  void aStepOnASelectionThatHasSinceChangedIsRefused() {
    long shown = lab.revision();
    lab.type("%facet city --select oslo");
    assertThatThrownBy(() -> click("star", List.of(), "revision", shown))
        .hasMessageContaining("the selection has changed");
  }

  @Test
  void redoOnParkedStepsWritesNothing() {
    lab.type("%transform n = 0");
    lab.run(lab.ids.get(0));
    assertThat(lab.outOfDate())
        .containsExactly("The cell with %transform n = 0 has not run, or has failed.");
    lab.click("on", "redo");
    assertSteps("%transform n = 0");
  }

  @Test
  void aStepIsReadBackForEditingUnlessItHasAParameter() {
    lab.type("c = 'n'\n%transform id --on-error blank = 1\n%transform ${c} = 0");
    assertThat(lab.look(Map.of("at", "call", "step", 1)))
        .hasToString(
            "{\"magic\":\"transform\",\"expression\":\"1\",\"operands\":[\"id\"],\"options\":[[\"--on-error\",\"blank\"]]}");
    assertThat(lab.look(Map.of("at", "call", "step", 2)).toString()).contains("uses a parameter");
    assertThat(lab.look(Map.of("at", "magic", "magic", "show", "before", 2)).at("/rows/0"))
        .hasToString("[1,\"Lyon\",1]");
  }

  @Test
  void anUndoOrAnEditKeepsTheCommentsAroundAStep() {
    lab.type("%sort id # as in the ledger\n%transform n = 0\n# ask about oslo");
    lab.click("on", "undo", "step", 2);
    assertSteps("%sort id # as in the ledger\n# ask about oslo");
    click("transform", List.of("n"), "expression", "value +\n1", "replaces", 1);
    assertSteps("# as in the ledger\n# ask about oslo\n%%transform n\nvalue +\n1");
  }

  @Test
  void anExportThatIsClickedAgainKeepsItsComment() {
    lab.type("# for the printer\n%export out.csv # by Friday");
    lab.type("%transform n = 0");
    click("export", List.of("out.csv"));
    assertSteps("%transform n = 0", "# for the printer\n# by Friday\n%export out.csv");
  }

  @Test
  void aClickOnAFacetKeepsACommentInTheFacetsCell() {
    facet("city");
    lab.sources.merge(lab.ids.get(1), "\n# oslo looks odd", String::concat);
    facet("id");
    assertThat(lab.cells().get(1)).endsWith("# oslo looks odd");
    assertThat(lab.outOfDate()).isEmpty();
  }

  @Test
  void aRedoOverwritesNothingThatWasTypedSince() {
    String both = lab.type("%sort id\n%transform n = 0");
    lab.click("on", "undo");
    lab.sources.put(both, "%sort id\n# ask about oslo");
    assertThatThrownBy(() -> lab.click("on", "redo")).hasMessageContaining("you have edited");
    lab.sources.put(both, "%sort id");
    lab.click("on", "redo");
    assertSteps("%sort id\n%transform n = 0");
  }

  @Test
  void aRedoneRenameReachesTheCellsThatOnlyLook() {
    lab.type("%rename city town");
    lab.type("%describe town");
    lab.click("on", "undo");
    assertSteps("%describe city");
    lab.click("on", "redo");
    assertSteps("%rename city town", "%describe town");
  }

  @Test
  void aProjectCanBeTheServiceOfIdentifiersAndOfAChangedMatch() {
    lab.run(lab.insert(0, "%%load --as people\nid,name,born\na,Ann,1970\nb,Bo,1980\nc,Cy,1990"));
    lab.catchUp();
    click(
        "judge",
        List.of("id"),
        "options",
        List.of(List.of("--identifiers"), List.of("--service", "people")));
    click("extend", List.of("id"), "options", List.of(List.of("--property", "born")));
    assertThat(lab.kernel.lines()).contains("c,1990,Lyon,1");
    click("judge", List.of("id"), "options", List.of(List.of("--match", "a", "Ann")), "row", 1);
    assertThat(lab.kernel.lines()).contains("c,1970,Lyon,1");
    assertThat(lab.kernel.run("%recipe --magics").text())
        .contains("--identifiers --service people");
    assertThat(lab.runAfresh().lines()).isEqualTo(lab.kernel.lines());
  }

  /** Checks the cells after the load, and that the kernel holds what they give. */
  private void assertSteps(String... cells) {
    assertThat(lab.cells().subList(1, lab.ids.size())).containsExactly(cells);
    assertThat(lab.outOfDate()).isEmpty();
    assertThat(lab.runAfresh().lines()).isEqualTo(lab.kernel.lines());
  }

  private void click(String magic, List<String> operands, Object... more) {
    lab.click(
        Stream.concat(
                Stream.of("on", "magic", "magic", magic, "operands", operands), Stream.of(more))
            .toArray());
  }

  private void facet(String column) {
    lab.click("on", "facets", "do", "open", "magic", "facet", "operands", List.of(column));
  }

  private void edit(int row, String column, String text) {
    lab.click("on", "cell", "row", row, "column", column, "text", text, "type", "text");
  }
}
