package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cells that the kernel writes for clicks, and what it answers to looks. */
class ClicksTest {
  private static final List<String> AWKWARD =
      List.of(
          "<b>", "'", "\"", "\n", "\r\n", "${x}", "%undo", "%%load", " ", "=", "#", "--all",
          "json:1", "\\", "\u2028", "\u0085", "é😀");

  @TempDir Path directory;
  private LabNotebook lab;

  @BeforeEach
  void load() {
    lab = new LabNotebook(directory);
    lab.type(
        "%%load --as t --guess-types\ncity,kind,n\nLyon,a,1\nlyon,a,2\nlyon,b,3\nOslo,b,9007199254740993");
  }

  @Test
  void clicksOnFacetsShareOneCellThatSaysHowTheyDiffer() {
    open("city", "text");
    open("n", "number");
    toggle(0, "lyon");
    lab.click(
        "on",
        "facets",
        "do",
        "set",
        "facet",
        lab.facet(1),
        "fields",
        Map.of("from", 3, "selectBlank", false, "selectNonNumeric", false, "selectError", false));
    assertThat(lab.cells())
        .hasSize(2)
        .endsWith("%facet city --select lyon\n%facet n --type number --range 3..");
    assertThat(lab.kernel.lines()).containsExactly("city,kind,n", "lyon,b,3");

    lab.click("on", "facets", "do", "close-all");
    assertThat(lab.cells()).hasSize(1);
  }

  @Test
  void eachExportOfASelectionKeepsItsRowsAfterRunAll() {
    open("kind", "text");
    toggle(0, "a");
    lab.click("on", "magic", "magic", "export", "operands", List.of("a.csv"));
    toggle(0, "a");
    toggle(0, "b");
    lab.click("on", "magic", "magic", "export", "operands", List.of("b.csv"));
    lab.runAfresh();
    assertThat(lab.cells()).hasSize(4);
    assertThat(directory.resolve("a.csv")).content().contains("Lyon").doesNotContain("Oslo");
    assertThat(directory.resolve("b.csv")).content().contains("Oslo").doesNotContain("Lyon");
  }

  @Test
  void aCheckOfTheSelectionKeepsItsFacetsOnceItHasRun() {
    open("kind", "text");
    String check = lab.insert(2, "%assert --selected --rows 2");
    toggle(0, "a");
    lab.run(check);
    toggle(0, "b");
    assertThat(lab.cells()).hasSize(4).element(2).isEqualTo("%assert --selected --rows 2");
    assertThat(lab.runAfresh().lines()).hasSize(5);
  }

  @Test
  void aFacetClickLeavesTheFacetsOfAnotherProjectAlone() {
    lab.type("%%load --as other\nx\n1");
    lab.type("%facet x --select 1");
    lab.click("on", "facets", "do", "mode", "mode", "records");
    open("kind", "text");
    assertThat(lab.cells())
        .endsWith("%mode records\n%facet kind", "%%load --as other\nx\n1", "%facet x --select 1");
  }

  @Test
  void closingOneFacetKeepsTheOthersOfItsColumn() {
    lab.type("%facet city --select lyon\n%facet city --query y");
    assertThat(lab.click("on", "facets", "do", "close", "facet", lab.facet(1)))
        .containsExactly("%unfacet city\n%facet city --select lyon");
  }

  @Test
  void anAreaIsWrittenAsItWasGiven() {
    lab.type("%facet n n --type scatter");
    assertThat(
            lab.click(
                "on",
                "facets",
                "do",
                "area",
                "facet",
                lab.facet(0),
                "ranges",
                List.of("0.1..3", "..2.5")))
        .containsExactly("%facet n n --type scatter --range 0.1..3 ..2.5");
  }

  @Test
  void anInversionEndsWithItsSelection() {
    lab.type("%facet city --select lyon --invert");
    toggle(0, "lyon");
    assertThat(lab.cells()).endsWith("%facet city");
  }

  @Test
  void openingAnOpenFacetKeepsItsSelection() {
    lab.type("%facet city --select lyon");
    assertThat(open("city", "text")).isEmpty();
  }

  @Test
  void aStepTakesTheSelectionAndGoesAboveTheCellsThatOnlyLook() {
    lab.type("%facet kind --select b");
    lab.insert(2, "%export out.csv");
    lab.click(
        "on",
        "magic",
        "magic",
        "transform",
        "operands",
        List.of("city"),
        "expression",
        "value\n  .toUppercase()");
    assertThat(lab.cells())
        .endsWith(
            "%%transform city --where 'cells.kind.value == \"b\"'\nvalue\n  .toUppercase()",
            "%export out.csv");
  }

  @Test
  void editingAChoiceTakesTheRowsThatItCountsAndKeepsThemSelected() {
    lab.type("%facet kind --select a\n%facet city --select Lyon");
    lab.click("on", "choice", "facet", lab.facet(1), "from", "lyon", "to", "Lyon");
    lab.click("on", "choice", "facet", lab.facet(1), "from", "Lyon", "to", "Lugdunum");
    assertThat(lab.kernel.lines()).containsExactly("city,kind,n", "Lugdunum,a,1", "Lugdunum,a,2");
    lab.click("on", "facets", "do", "clear-all");
    assertThat(lab.runAfresh().lines()).contains("lyon,b,3").hasSize(5);
  }

  @Test
  void aSelectionWithoutAConditionKeepsItsFacetsAboveTheStep() {
    lab.click(
        "on",
        "facets",
        "do",
        "open",
        "magic",
        "facet",
        "operands",
        List.of("n"),
        "options",
        List.of(List.of("--type", "number"), List.of("--range", "2..")));
    lab.click("on", "magic", "magic", "star");
    lab.click("on", "facets", "do", "close-all");
    assertThat(lab.cells())
        .endsWith(
            "%facet n --type number --range 2..",
            "# Rows where n is in 2..\n%star --selected", "%unfacet n");
  }

  @Test
  void aClickInAnotherProjectGoesWithItsStepsUnlessItReadsALaterOne() {
    lab.type("%%load --as other\nn,x\n2,y");
    edit(1, "n", "9007199254740995", "number");
    lab.click("on", "magic", "magic", "append", "operands", List.of("other"));
    assertThat(lab.cells())
        .endsWith(
            "%edit n json:9007199254740995 --row city Lyon --was 1",
            "%%load --as other\nn,x\n2,y", "%use t", "%append other");
  }

  @Test
  void anEditIsRefusedIfItsTextIsNotOfItsType() {
    assertThatThrownBy(() -> edit(1, "n", "1,5", "number"))
        .hasMessageContaining("Write it like 12.5");
  }

  @Test
  @Tag("slow")
  void awkwardTextStaysTextInEveryCellThatAClickWrites() {
    var random = new Random(7);
    String column = "city";
    for (int turn = 0; turn < 20; turn++) {
      String name = awkward(random) + turn;
      String value = awkward(random);
      String other = awkward(random) + "!";
      lab.click("on", "magic", "magic", "rename", "operands", List.of(column, name));
      column = name;
      edit(4, column, value, "text");
      open(column, "text");
      toggle(0, value);
      lab.click("on", "choice", "facet", lab.facet(0), "from", value, "to", other);
      lab.click("on", "magic", "magic", "star");

      JsonNode table = lab.kernel.table();
      assertThat(table.at("/columns/0").asText()).isEqualTo(name);
      assertThat(table.get("rows").valueStream().map(row -> row.get(0).asText()))
          .containsExactly(other);
      lab.click("on", "facets", "do", "close-all");
    }
    assertThat(lab.runAfresh().table()).isEqualTo(lab.kernel.table());
    assertThat(lab.kernel.history().get("position").asInt()).isEqualTo(80);
  }

  @Test
  void aNameCannotCarryALineOfItsOwn() {
    assertThatThrownBy(
            () ->
                lab.click(
                    "on", "magic", "magic", "star", "options", List.of(List.of("--off\n%undo"))))
        .hasMessageContaining("is not a valid name");
  }

  @Test
  void aLookNeverWrites() {
    assertThat(
            lab.look(Map.of("at", "magic", "magic", "export", "operands", List.of("a.csv")))
                .get("error")
                .asText())
        .contains("may change something");
    assertThat(
            lab.look(
                    Map.of(
                        "at",
                        "magic",
                        "magic",
                        "history",
                        "options",
                        List.of(List.of("--graph", "a.svg"))))
                .has("steps"))
        .isTrue();
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void aPagePastTheEndIsTheLastAndMarksWhatTheLastStepChanged() {
    lab.type("%transform city = value.toTitlecase()");
    JsonNode page = lab.look(Map.of("at", "page", "offset", 100, "rows", 2));
    assertThat(page.get("rowNumbers")).hasToString("[3,4]");
    assertThat(page.get("changed"))
        .hasToString("[{\"row\":0,\"column\":0,\"label\":\"lyon\",\"was\":\"lyon\"}]");
    assertThat(page.get("labels"))
        .hasToString("[{\"row\":1,\"column\":2,\"label\":\"9007199254740993\"}]");
  }

  @Test
  void aStepReachesAsFarAsMoveAllows() {
    lab.type(
        "%transform city = 'x'\n%transform kind = 'y'\n%add-column c --from city = value\n%transform n = 0");
    JsonNode reach = lab.look(Map.of("at", "reach", "step", 3));
    assertThat(List.of(reach.at("/first/position").asInt(), reach.at("/last/position").asInt()))
        .containsExactly(2, 4);
    assertThat(lab.kernel.refusal("%move 3 1"))
        .contains(reach.at("/first/obstacle").asText(), "reads city");
  }

  private static String awkward(Random random) {
    return random
        .ints(1 + random.nextInt(3), 0, AWKWARD.size())
        .mapToObj(AWKWARD::get)
        .collect(joining());
  }

  private List<String> open(String column, String type) {
    return lab.click(
        "on",
        "facets",
        "do",
        "open",
        "magic",
        "facet",
        "operands",
        List.of(column),
        "options",
        List.of(List.of("--type", type)));
  }

  private void toggle(int facet, String label) {
    lab.click("on", "facets", "do", "toggle", "facet", lab.facet(facet), "label", label);
  }

  private List<String> edit(int row, String column, String text, String type) {
    return lab.click("on", "cell", "row", row, "column", column, "text", text, "type", type);
  }
}
