package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.engine.spark.EngineSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the kernel gives the workbench to show. */
class WorkbenchTest {
  private static final String RECORDS = "id,tag,n\nb,x,10\n,y,\n,z,\na,y,9\nc,x,100\n,w,\n";

  @TempDir Path directory;
  private LabNotebook lab;

  @Test
  void aPageHoldsOnlyTheRowsAndColumnsThatAreAskedFor() throws IOException {
    load(RECORDS);
    JsonNode page = page("offset", 3, "rows", 2, "firstColumn", 7, "columnCount", 2);
    assertThat(page.get("rows")).hasToString("[[\"y\",\"9\"],[\"x\",\"100\"]]");
    assertThat(page.get("firstColumn").asInt()).isEqualTo(1);
    assertThat(page.get("allColumns")).hasToString("[\"id\",\"tag\",\"n\"]");
  }

  @Test
  void aNewSelectionStartsAtItsTopButANewFacetDoesNot() throws IOException {
    load(RECORDS);
    int selection = page().get("selection").asInt();
    lab.type("%facet tag");
    assertThat(page("offset", 2, "rows", 1, "selection", selection).get("offset")).hasToString("2");
    lab.type("%facet tag --select x y");
    assertThat(page("offset", 2, "rows", 1, "selection", selection).get("offset")).hasToString("0");
  }

  @Test
  void aSortForViewingKeepsRowNumbersAndGivesTheOrderOfSort() throws IOException {
    load("k,n\n" + lines(40, i -> "abc".charAt(i % 3) + "," + (i % 7 == 0 ? "" : i * 37 % 23)), 7);
    lab.type("%remove-rows --where 'rowIndex % 5 == 1'\n%facet k --select a c");
    var sort = List.of(Map.of("column", "n", "reverse", true), Map.of("column", "k"));
    JsonNode unsorted = page();
    JsonNode viewed = page("sort", sort);
    List<JsonNode> numbers = unsorted.get("rowNumbers").valueStream().toList();
    for (int i = 0; i < numbers.size(); i++) {
      int place = numbers.indexOf(viewed.get("rowNumbers").get(i));
      assertThat(viewed.get("rows").get(i)).isEqualTo(unsorted.get("rows").get(place));
    }
    lab.type("%sort n --reverse --then k");
    assertThat(viewed.get("rows")).isEqualTo(page().get("rows")).isNotEqualTo(unsorted.get("rows"));
  }

  @Test
  void recordsAreCountedAndSortedWhole() throws IOException {
    load(RECORDS, 2);
    lab.type("%mode records\n%facet tag --select x");
    JsonNode page = page("sort", List.of(Map.of("column", "n", "reverse", true)));
    assertThat(page.get("records")).hasToString("{\"total\":3,\"matching\":2}");
    assertThat(page.get("rowNumbers")).hasToString("[5,6,1,2,3]");
    assertThat(page.get("recordStarts")).hasToString("[true,false,true,false,false]");
  }

  @Test
  void showCutsNoRecordAtTheEdgeOfAPage() throws IOException {
    load(RECORDS, 2);
    lab.type("%mode records");
    assertThat(show("--rows", "2").get("rowNumbers")).hasToString("[1,2,3,4]");
    assertThat(show("--rows", "2").get("footer").asText())
        .startsWith("1 to 2 of 3 records in 6 rows, 3 columns. Next: %show --page 2");
    lab.type("%facet tag --select x");
    assertThat(show("--rows", "1", "--page", "2").get("rowNumbers")).hasToString("[5,6]");
  }

  @Test
  void aPreviewMarksItsChangesInTheSelectedRowsAndChangesNothing() throws IOException {
    load(RECORDS);
    lab.type("%facet tag --select y");
    var call = Map.of("magic", "transform", "operands", List.of("tag"), "expression", "'Y'");
    JsonNode page = page("preview", call);
    assertThat(page.get("written")).hasToString("[\"tag\"]");
    assertThat(page.get("rowNumbers")).hasToString("[2,4]");
    assertThat(page.get("changed")).hasSize(2);
    assertThat(page().at("/rows/0/1").asText()).isEqualTo("y");

    var export = Map.of("magic", "export", "operands", List.of("out.csv"));
    assertThat(page("preview", export).get("error").asText()).contains("it makes no step");
    assertThat(directory.resolve("out.csv")).doesNotExist();
  }

  @Test
  void aLongTextIsCutUnlessItIsWantedWhole() throws IOException {
    load("a,b\nshort," + "x".repeat(900) + "\n");
    assertThat(page().get("cut")).hasToString("[{\"row\":0,\"column\":1}]");
    assertThat(page().at("/rows/0/1").asText()).hasSize(500);
    assertThat(page("whole", true).at("/rows/0/1").asText()).hasSize(900);
  }

  @Test
  void summariesCountBlanksAndErrorsExactlyEvenWhenTheChartIsOfASample() throws IOException {
    load("k,n\n" + lines(12_000, i -> (i % 4 == 0 ? "" : i % 4 == 1 ? "one" : "more") + "," + i));
    lab.type("%transform n --on-error store = if(value == '5', 'x', value).toNumber()");
    JsonNode all = summaries();
    assertThat(all.at("/0/blank").asInt()).isEqualTo(3000);
    assertThat(all.at("/0/bars").findValuesAsText("label")).containsExactly("more", "one");
    assertThat(all.at("/1/error").asInt()).isEqualTo(1);
    assertThat(all.at("/1/type").asText()).isEqualTo("number");
    assertThat(all.at("/1/sampled").asBoolean()).isTrue();

    lab.type("%facet k --blank");
    assertThat(summaries().at("/0/type").asText()).isEqualTo("blank");
    assertThat(summaries().at("/1/range")).hasToString("[\"0\",\"11996\"]");
    assertThat(
            summaries().at("/1/bars").findValues("count").stream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(3000);
  }

  @Test
  void aRenamedChoiceKeepsItsTypeIfTheNewTextAllows() throws IOException {
    load("n\n1\n2\nx\n");
    lab.type("%transform n = value.toNumber()\n%facet n");
    Map.of("1", "10", "2", "two", "x", "3")
        .forEach(
            (from, to) -> lab.click("on", "choice", "facet", lab.facet(0), "from", from, "to", to));
    assertThat(page().get("rows")).hasToString("[[10],[\"two\"],[\"3\"]]");
  }

  @Test
  void aDateWithoutATimeShowsNone() throws IOException {
    load("day\n2024-01-31\n2024-01-31T08:30:00Z\n");
    lab.type("%transform day = value.toDate()");
    assertThat(lab.kernel.run("%show").text())
        .contains("2024-01-31\n", "2024-01-31T08:30:00Z")
        .doesNotContain("T00:00");
  }

  @Test
  void aFacetInPlainTextSaysHowManyChoicesItLeavesOut() throws IOException {
    load("k\n" + lines(30, i -> "v" + i));
    assertThat(lab.kernel.run("%facet k").text()).endsWith("… and 6 more");
  }

  private void load(String csv) throws IOException {
    load(csv, EngineSettings.BLOCK_ROWS);
  }

  private void load(String csv, int blockRows) throws IOException {
    Files.writeString(directory.resolve("t.csv"), csv);
    lab =
        new LabNotebook(
            directory,
            new Notebook(directory, Notebook.settings().withBlockRows(blockRows), Map.of()));
    lab.type("%load t.csv");
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  /** Takes more fields of the request, as names and values in turn. */
  private JsonNode page(Object... fields) {
    var request = new HashMap<String, Object>(Map.of("at", "page", "offset", 0, "rows", 100));
    for (int i = 0; i < fields.length; i += 2) {
      request.put((String) fields[i], fields[i + 1]);
    }
    return lab.look(request);
  }

  private JsonNode show(String... words) {
    List<List<String>> options =
        IntStream.range(0, words.length / 2)
            .mapToObj(i -> List.of(words[2 * i], words[2 * i + 1]))
            .toList();
    return lab.look(Map.of("at", "magic", "magic", "show", "options", options));
  }

  private JsonNode summaries() {
    return lab.look(Map.of("at", "summaries", "columns", List.of("k", "n"))).get("summaries");
  }
}
