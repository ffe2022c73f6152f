package dev.irefine.magics.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindDuplicatesTest {
  private static final String PEOPLE =
      """
      id,given,family,born,town
      1,Ada,Lindqvist,1961-03-14,Bergen
      2,Omar,Haddad,1988-11-02,Lyon
      3,ADA,Lindquist,1961-03-14,
      4,Mei,Tanaka,1975-07-30,Porto
      5,Haddad,Omar,1988-11-02,Lyon
      6,Piet,Jansen,1990-01-25,Ghent
      7,Rosa,Moreno,1954-09-08,Cork
      8,Mei,Tanaka,1975-07-30,Porto
      9,,,,
      10,,,,""";

  @TempDir Path directory;

  private Notebook notebook(String csv) {
    return new Notebook(directory).load(csv);
  }

  private static List<String> groups(Notebook notebook) {
    return notebook.lines().stream()
        .skip(1)
        .map(line -> StringUtils.substringAfterLast(line, ","))
        .toList();
  }

  private static String found(Notebook notebook, String cell) {
    notebook.run(cell);
    return String.join(" ", groups(notebook));
  }

  @Test
  void groupsTyposSwapsAndCopiesAndExplainsThem() {
    Notebook notebook = notebook(PEOPLE);
    assertThat(found(notebook, "%find-duplicates --as g")).isEqualTo("1 2 1 4 2 6 7 4 9 10");
    JsonNode pair = notebook.run("%show-duplicates --of 3").json("duplicates").at("/pairs/0");
    assertThat(pair.at("/names/1").asText()).isEqualTo("3|ADA|Lindquist|1961-03-14|");
    assertThat(pair.findValuesAsText("agreement"))
        .containsExactly("same", "one edit apart", "same", "blank");
    double odds =
        Math.pow(
            2,
            pair.get("prior").asDouble()
                + pair.findValues("weight").stream().mapToDouble(JsonNode::asDouble).sum());
    assertThat(pair.get("probability").asDouble())
        .isCloseTo(odds / (1 + odds), Offset.offset(1e-9));
    assertThat(notebook.run("%show-duplicates --of 8").text())
        .contains("row 4", "Row 8 equals that row");
  }

  @Test
  @Tag("slow")
  void verdictsSurviveASortARenameASaveAndARecipe() {
    Notebook notebook = notebook(PEOPLE);
    notebook.run(
        "%find-duplicates --as g\n%judge-duplicates g --by id --different 4 8\n%rename family surname\n%sort id --type number --reverse");
    String judged = "1 2 3 4 4 6 7 8 6 8";
    assertThat(found(notebook, "%judge-duplicates g --by id --same 6 7")).isEqualTo(judged);
    notebook.run("%save saved\n%recipe steps.json");
    assertThat(found(new Notebook(directory), "%open saved")).isEqualTo(judged);
    assertThat(found(notebook(PEOPLE), "%apply steps.json")).isEqualTo(judged);
    assertThat(found(notebook, "%judge-duplicates g --by id --same 8 4"))
        .isEqualTo("1 2 3 4 4 6 3 8 6 8");
  }

  @Test
  @Tag("slow")
  void badVerdictsAreReported() {
    Notebook notebook = notebook(PEOPLE);
    assertThat(notebook.refusal("%judge-duplicates town --same 1 2"))
        .contains("Make one with %find-duplicates");
    notebook.run("%find-duplicates --as g");
    assertThat(
            notebook.refusal("%judge-duplicates g --by id --same 1 2 --same 2 4 --different 1 4"))
        .contains("other verdicts make them the same");
    assertThat(notebook.refusal("%judge-duplicates g --by town --same Lyon Cork"))
        .contains("several rows that differ");
    assertThat(notebook.run("%judge-duplicates g --by id --same 1 99").text())
        .contains("Warning:", "\"99\"");
    notebook.run("%edit 1 g 5");
    assertThat(notebook.refusal("%judge-duplicates g --by id --same 1 2"))
        .contains("a later step has changed");
  }

  @Test
  void aRowWithOnlyANameDoesNotChainNamesakes() {
    String namesakes =
        """

        11,Ivo,Novak,1950-02-17,Split
        12,Ivo,Novak,1950-02-17,Splitt
        13,Ivo,Novak,,
        14,Ivo,Novak,1997-08-03,Graz
        15,Ivo,Novak,1997-08-03,Gratz""";
    Notebook notebook = notebook(PEOPLE + namesakes);
    assertThat(found(notebook, "%find-duplicates --as g")).matches(".* 11 11 (11 14 14|13 13 13)");
  }

  @Test
  void anEmptyTableGetsAnEmptyColumnAndOneColumnIsRefused() {
    Notebook notebook = notebook(PEOPLE);
    assertThat(notebook.refusal("%find-duplicates id town --as g"))
        .contains("only \"town\"", "%cluster");
    notebook.run("%remove-rows --where true");
    assertThat(
            notebook.run("%find-duplicates --as g\n%show-duplicates\n%merge-duplicates g").text())
        .contains("found no duplicates", "0 doubtful pairs", "merged 0 rows");
  }

  @Test
  void learnsAMessyTableWithRelativesAndRepeatedNames() {
    var people = new MessyPeople(1, 150, 4);
    Notebook notebook = notebook(people.csv());
    assertThat(notebook.run("%find-duplicates --as g").text())
        .contains("It compared given, family, born, town and postcode.");
    assertThat(people.f1(groups(notebook))).isGreaterThan(0.95);
  }

  @Test
  @Tag("slow")
  void relativesAreNotTakenForDuplicatesWhereThereAreNone() {
    Notebook notebook = notebook(new MessyPeople(2, 1_000, 0).csv());
    notebook.run("%find-duplicates --as g");
    assertThat(MessyPeople.pairs(groups(notebook))).isZero();
  }

  @Test
  @Tag("slow")
  void blockSizeChangesNeitherTheModelNorTheGroups() {
    String csv = new MessyPeople(3, 40, 3).csv();
    List<String> cells =
        List.of(
            "%remove-rows --where 'rowIndex % 7 == 0'",
            "%find-duplicates --as g",
            "%judge-duplicates g --by id --same 2 90",
            "%show-duplicates --pairs 20",
            "%recipe",
            "%merge-duplicates g --join id",
            "%show --rows 200");
    Notebook small =
        new Notebook(directory, Notebook.settings().withBlockRows(9), Map.of()).load(csv);
    Notebook usual = notebook(csv);
    cells.forEach(cell -> assertThat(small.run(cell).text()).isEqualTo(usual.run(cell).text()));
  }

  @Test
  @Tag("slow")
  void manyCopiesOfOneRowAreOneGroup() {
    Notebook notebook = notebook(PEOPLE + "\n0,Kai,Berg,2001-05-05,Oslo".repeat(100_000));
    assertThat(
            notebook
                .run("%find-duplicates given family born town --as g\n%merge-duplicates g")
                .text())
        .contains("merged 100,006 rows into 4, leaving 8");
  }

  @Test
  @Tag("slow")
  void aDamagedModelIsRefused() {
    Notebook notebook = notebook(PEOPLE);
    notebook.run("%find-duplicates --as g");
    String recipe = notebook.run("%recipe").text();
    notebook.run("%undo");
    String damaged =
        recipe.substring(recipe.indexOf('[')).replaceFirst("\"same\": [\\d.]+", "\"same\": 0");
    assertThat(notebook.refusal("%%apply\n" + damaged)).contains("\"same\"", "above 0");
  }
}
