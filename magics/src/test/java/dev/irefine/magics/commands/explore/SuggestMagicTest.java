package dev.irefine.magics.commands.explore;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggestMagicTest {
  private Notebook notebook;
  private Path directory;

  @BeforeEach
  void start(@TempDir Path folder) {
    directory = folder;
    notebook = new Notebook(folder);
  }

  /** Loads rows, of which one that starts with {@code 5×} is there five times. */
  private void load(String header, String... rows) {
    notebook.load(
        Stream.of(rows)
            .map(row -> row.contains("×") ? row.split("×", 2) : new String[] {"1", row})
            .map(parts -> (parts[1] + "\n").repeat(Integer.parseInt(parts[0])))
            .collect(joining("", header + "\n", "")));
  }

  private void load(String header, int rows, IntFunction<String> row) {
    load(header, IntStream.range(0, rows).mapToObj(row).toArray(String[]::new));
  }

  private List<JsonNode> suggestions(String kind) {
    return notebook
        .run("%suggest")
        .json("suggestions")
        .get("suggestions")
        .valueStream()
        .filter(one -> one.get("kind").asText().equals(kind))
        .toList();
  }

  /** Runs the cell of the one suggestion of a kind, and returns what that showed. */
  private String fix(String kind, int count, boolean sure) {
    List<JsonNode> found = suggestions(kind);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).get("count").asInt()).as(found.toString()).isEqualTo(count);
    assertThat(found.get(0).get("sure").asBoolean()).as(found.toString()).isEqualTo(sure);
    return notebook.run(found.get(0).get("cell").asText()).text();
  }

  @Test
  void aSuggestionHasEveryFieldAndChangesNothing() {
    load("<b>", "\" <i>\"", "Oslo");

    Notebook.Shown shown = notebook.run("%suggest");

    assertThat(shown.json("suggestions").at("/suggestions/0").toString())
        .isEqualTo(
            """
            {"kind":"spaces","column":"<b>","sentence":"<b> has 1 cell with spaces at the start or end.",\
            "count":1,"examples":[{"row":1,"old":" <i>","new":"<i>"}],\
            "cell":"%transform <b> = value.trim()","sure":true}""");
    assertThat(shown.text()).contains("row 1: \" <i>\" → \"<i>\"");
    assertThat(shown.html()).doesNotContain("<b>", "<i>");
    assertThat(notebook.history().get("position").asInt()).isZero();
  }

  @Test
  void garbledTextIsRepairedBeforeItsNoBreakSpacesAre() {
    load("city", "ZÃ¼rich", "voilÃ\u00A0", "Genève", "Le\u00A0Havre", "Ri\u200Bga");

    fix("encoding", 2, true);
    fix("spaces", 2, true);

    assertThat(notebook.lines())
        .containsExactly("city", "Zürich", "voilà", "Genève", "Le Havre", "Riga");
  }

  @Test
  void aPlaceholderIsSureOnlyWhereItCannotBeAValue() {
    load("country,tank,size", "NA,empty,NA", "ZA,full,empty", "BW,half,5");

    assertThat(suggestions("placeholder"))
        .map(one -> one.get("column").asText() + " " + one.get("sure"))
        .containsExactly("size true", "country false", "tank false");
  }

  @Test
  void amountsAreConvertedButCodesAreNot() {
    load("price,zip,shelf,day", "\"$1,200\",35233,007,03/04/2021", "$3.50,35234,012,05/06/2021");

    assertThat(suggestions("type"))
        .map(one -> one.get("cell").asText() + " " + one.get("sure"))
        .satisfiesExactly(
            price -> assertThat(price).startsWith("%convert price --to number").endsWith("true"),
            day -> assertThat(day).isEqualTo("%convert day --to date --day-first false"));
  }

  @Test
  void aRareNeighbourIsSureOnlyIfItCannotBeAnotherWord() {
    load(
        "country",
        "20×Zambia",
        "20×Portugal",
        "Gambia",
        "Portgual",
        "PORTUGAL",
        "20×Type A",
        "Type B");

    assertThat(suggestions("spelling"))
        .map(
            one ->
                one.at("/examples/0/old").asText() + " " + one.get("count") + " " + one.get("sure"))
        .containsExactly("PORTUGAL 1 true", "Portgual 1 true", "Gambia 1 false");
  }

  @Test
  void aGroupCorrectsTyposAndBlanksButOnlyQuestionsAnotherValue() {
    List<String> cities =
        List.of("Leeds", "York", "Hull", "Bath", "Wells", "Ely", "Ripon", "Derby");
    load(
        "zip,city",
        83,
        row ->
            row < 80
                ? "z" + row % 8 + "," + cities.get(row % 8)
                : List.of("z0,Leads", "z1,", "z2,York").get(row - 80));

    assertThat(suggestions("dependency"))
        .filteredOn(one -> one.get("column").asText().equals("city"))
        .map(
            one ->
                one.at("/examples/0/old").asText("")
                    + " "
                    + one.get("count")
                    + " "
                    + one.get("sure"))
        .containsExactly("Leads 1 true", " 1 true", "York 1 false");
  }

  @Test
  void sourcesThatDisagreeGetAVoteThatIsNotSure() {
    load(
        "source,flight,landed",
        120,
        row ->
            "s"
                + row % 10
                + ",F"
                + row / 10
                + ","
                + (row / 10 + 10)
                + ":"
                + (row * 7 % 10 < 6 ? 15 : 16 + row % 2));

    assertThat(fix("dependency", 48, false)).contains("changed 48 cells in landed");
  }

  @Test
  void aStateStuckToACityMovesToItsOwnColumn() {
    load(
        "city,state",
        "6×Bend,OR",
        "6×San Diego,CA",
        "2×Bend OR,",
        "\"San Diego, CA\",",
        "Washington DC,");

    fix("pattern", 4, true);

    assertThat(Set.copyOf(notebook.lines()))
        .containsOnly("city,state", "Bend,OR", "San Diego,CA", "Washington,DC");
  }

  @Test
  void aBrokenShapeGetsAFixIfOneIsEvidentAndElseAFacet() {
    load(
        "phone",
        30,
        row -> row == 0 ? "555.123.4567" : row == 1 ? "ask Jo" : "(555) 123-45" + (10 + row));

    List<JsonNode> found = suggestions("pattern");
    found.forEach(one -> notebook.run(one.get("cell").asText()));

    assertThat(found).map(one -> one.at("/examples/0/new").asText()).contains("(555) 123-4567");
    assertThat(notebook.lines()).containsExactly("phone", "ask Jo");
  }

  @Test
  void lostLeadingZerosComeBack() {
    load("zip", 20, row -> row == 0 ? "2134" : row == 1 ? "02139" : "" + (10_001 + row));

    assertThat(fix("pattern", 1, false)).contains("2134 → 02134");
  }

  @Test
  void anOutlierGetsAFacet() {
    load("age", 20, row -> row == 3 ? "430" : "" + (30 + row % 15));

    fix("outlier", 1, false);

    assertThat(notebook.lines()).containsExactly("age", "430");
  }

  @Test
  void repeatedRowsAndKeysAreToldApart() {
    load("id,name", 50, row -> "k" + Math.max(row, 1) + ",Ann");
    fix("duplicate", 1, false);
    assertThat(notebook.lines()).hasSize(50);

    notebook.run("%add-rows --values k7 Bo");
    fix("duplicate", 2, false);
    assertThat(notebook.lines()).containsExactly("id,name", "k7,Ann", "k7,Bo");
  }

  @Test
  void headerUnitAndTotalRowsAreRemoved() {
    load(
        "crop,mass,area",
        ",kg,ha",
        "rye,1,2",
        "oats,3,4",
        "crop,mass,area",
        "corn,5,6",
        "rice,1,1",
        "Total,10,13");

    List<JsonNode> found = suggestions("row");
    found.forEach(one -> notebook.run(one.get("cell").asText()));

    assertThat(found).map(one -> one.get("sure").asBoolean()).containsExactly(true, false, false);
    assertThat(notebook.lines())
        .containsExactly("crop,mass,area", "rye,1,2", "oats,3,4", "corn,5,6", "rice,1,1");
  }

  @Test
  void theBlanksOfRecordsAreNotFilled() {
    load("name,team", "12×Ann,red", "12×Bo,blue", ",blue");
    assertThat(suggestions("dependency")).isNotEmpty();

    notebook.run("%mode records");

    assertThat(suggestions("dependency")).isEmpty();
  }

  @Test
  void namedColumnsLimitTheListAndMustExist() {
    load("a,b", "\" x\",\" z\"");

    assertThat(notebook.run("%suggest b").text()).contains("1 suggestion", "%transform b");
    assertThat(notebook.refusal("%suggest B")).contains("Did you mean \"b\"?");
    assertThat(notebook.run("%remove-rows --where true\n%suggest").text())
        .contains("Found nothing");
  }

  @Test
  @Tag("slow")
  void faultsThatTheSampleMissesAreCountedExactly() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(9_000), Map.of());
    load(
        "customer,town,note",
        60_000,
        row ->
            "c"
                + row / 6
                + ","
                + (row == 31 ? "Twon 5" : "Town " + row / 6 % 50)
                + ","
                + (row % 20_000 == 77 ? "ZÃ¼rich" : "n" + row));

    fix("encoding", 3, true);
    assertThat(fix("dependency", 1, true)).contains("Twon 5 → Town 5");
  }

  @Tag("slow")
  @Test
  void lettersThatArePartOfANameAreNeverSurelyDropped() {
    load("size,decade,floor", 12, i -> "%dD,%ds,%dth".formatted(30 + i, 1900 + 10 * i, 4 + i));

    assertThat(suggestions("type")).hasSize(3).noneMatch(one -> one.get("sure").asBoolean());
  }
}
