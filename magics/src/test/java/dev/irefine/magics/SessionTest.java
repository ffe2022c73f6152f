package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.view.Display;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(directory);
  }

  @Test
  void anExpressionThatReadsNoCellNeedsNoProject() {
    assertThat(notebook.run("# a sum\n1 + 1\n# done").displays())
        .containsExactly(Display.plain("2"));
    assertThat(notebook.refusal("cells.a.value")).contains("%load");
  }

  @Test
  void aPreviewChangesNothingAndFollowsTheSelection() {
    notebook.load("a\nx y\nz").run("%facet a --select z");
    assertThat(notebook.run("%%preview a\nvalue + rowIndex").json("table").get("rows").toString())
        .isEqualTo("[[\"z\",\"z1\"]]");
    assertThat(notebook.run("cells.a.value.split(' ')").text()).contains("[\"z\"]");
    assertThat(notebook.history().get("steps")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          %transform City = 1 | Cannot transform "City": no such column. Did you mean "city"?
          %transform city = cells.citi.value | there is no column "citi". Did you mean "city"?
          %transfrom city = 1 | Did you mean "%transform"?
          %transform city --on-eror keep = 1 | Did you mean "--on-error"?
          %transform city | it needs an expression
          %rename city my town | A name with spaces goes in quotes
          %rename city "town | its quote is never closed
          %show --rows 10001 | from 1 to 10,000
          %show --page 2 | the last is page 1
          %edit 1 city x --was Graz | it holds "Lyon", not "Graz"
          %edit 3 city x | the table has 2 rows
          %export ${name} | there is no such parameter
          %undo | no step is applied
          %facet city --range 0...5 | is not a range
          %assert --rows 0.. | every table has 0.. rows
          %transform city --repeat 9999999999 = 1 | from 0 to 2,147,483,647
          %recipe steps.ipynb | Add --magics
          %template out.txt | in the lines below %%template
          %%sparql a.ttl --auth KEY | in the lines below %%sparql
          %cluster city --where true | is for the step that --merge makes
          %facet city --query ( --regex | not a regular expression
          %facet citi | Cannot facet "citi": there is no column "citi". Did you mean "city"?
          value.trim() | %%preview COLUMN
          """)
  void anErrorNamesTheCauseAndTheRemedy(String cell, String message) {
    assertThat(notebook.load("city\nLyon\nPorto").refusal(cell))
        .startsWith("Cannot ")
        .contains(message);
  }

  @Test
  void commentsAroundAnExpressionOrBelowAMagicAreIgnored() {
    notebook.load("a\nx").run("%%transform a # one\n# two\n\nvalue + '#'\n# three");
    notebook.run("%%transform a = value + '!'\n# four");
    assertThat(notebook.run("%%facet a\n# five").text()).contains("x#!");
    assertThat(notebook.run("%%show\n# six").text()).contains("x#!");
  }

  @Test
  void aStepThatIgnoresTheSelectionSaysSoUnlessItNamesItsRows() {
    notebook.load("a,b\nx,1\ny,2").run("%facet a --select x");
    for (String step :
        List.of(
            "%transform b = 3",
            "%sort a",
            "%split-cells b",
            "%%apply\n[{\"op\": \"core/column-removal\", \"columnName\": \"b\"}]")) {
      assertThat(notebook.run(step).text()).as(step).contains("took all rows");
    }
    for (String step :
        List.of("%edit 2 a z", "%judge a --row 1 --new", "%add-rows", "%rename a c")) {
      assertThat(notebook.run(step).text()).as(step).doesNotContain("all rows");
    }
  }

  @Test
  void aProjectNeedsAName() {
    assertThat(notebook.refusal("%%load --as ''\na\n1")).contains("its name is empty");
  }

  @Test
  void helpExplainsBothAMagicAndAFunctionOfOneName() {
    assertThat(notebook.run("%help sort").text()).contains("%sort COLUMN...", "\nsort(");
    assertThat(notebook.run("%help %sort").text()).doesNotContain("\nsort(");
  }

  @Test
  void aStepSaysWhenItChangedNothingOrMetErrors() {
    notebook.load("d\n04/05/2021\n25/05/2021\nsoon");
    assertThat(notebook.run("%transform d = value").text()).contains("It changed nothing.");
    assertThat(notebook.run("%transform d = value.trim())").text()).contains("which was ignored");
    assertThat(notebook.run("%transform d = value.toDate()").text())
        .contains(
            "Step 3: changed 2 cells in d", "failed in 1 row", "In row 3, where d is \"soon\"");
  }

  @Test
  void pagesAndEarlierStepsCanBeShown() {
    notebook =
        new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of())
            .load("n\n1\n2\n3\n4\n5\n6");
    notebook.run(
        "%remove-rows --label thin --where 'cells.n.value == \"2\"'\n%transform n = value + '!'");
    JsonNode page = notebook.run("%show --rows 2 --page 2 --at thin").json("table");
    assertThat(page.toString())
        .contains("\"rows\":[[\"4\"],[\"5\"]]", "\"total\":5,\"matching\":5,\"offset\":2");
  }

  @Test
  void anExportNeverReplacesTheSourceByAccident() throws IOException {
    Files.writeString(directory.resolve("t.csv"), "a\n1\n");
    notebook.run("%load t.csv\n%transform a = 2");
    assertThat(notebook.refusal("%export ./t.csv")).contains("--force");
    assertThat(notebook.refusal("%recipe t.csv")).contains("was loaded from that file");
    assertThat(Files.readString(directory.resolve("t.csv"))).isEqualTo("a\n1\n");
  }

  @Test
  void usersTextStaysTextInEveryView() throws Exception {
    String markup = "<b onclick=x>&amp;</b>";
    notebook.load(markup + "\n" + markup);
    String column = Word.quote(markup);
    String html =
        notebook
            .run(
                String.join(
                    "\n",
                    "%show",
                    "%facet " + column + " --select " + column,
                    "%transform " + column + " --label " + column + " = value + '<b '",
                    "%diff 1",
                    "%recipe",
                    "%history --graph h.svg"))
            .html();
    assertThat(html).contains("&lt;b onclick=x&gt;&amp;amp;").doesNotContain("<b ");
    var picture =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(directory.resolve("h.svg").toFile());
    assertThat(picture.getDocumentElement().getTextContent()).contains(markup);
  }

  @Test
  void aWideHistoryIsDrawnNarrowAndCanBeFocused() throws IOException {
    List<String> names = IntStream.range(0, 100).mapToObj(i -> "c" + i).toList();
    notebook.load(String.join(",", names));
    notebook.run(
        "%%apply\n"
            + IntStream.range(0, 300)
                .mapToObj(
                    i ->
                        "{\"op\":\"core/column-move\",\"columnName\":\"c"
                            + i % 100
                            + "\",\"index\":0}")
                .collect(joining()));
    notebook.run("%history --graph all.svg");
    Matcher width =
        Pattern.compile("width=\"(\\d+)\"").matcher(Files.readString(directory.resolve("all.svg")));
    assertThat(width.find() ? Integer.parseInt(width.group(1)) : 0).isBetween(1, 1000);
    assertThat(
            notebook
                .run("%history --column c7 --steps 100..")
                .text()
                .lines()
                .skip(2)
                .map(line -> line.split(" ", 2)[0]))
        .containsExactly("108", "208");
  }

  @Test
  void theHistorySaysWhatEachStepReadsWritesAndDependsOn() {
    notebook
        .load("a,b\n1,2")
        .run("%transform a = 1\n%transform b = 2\n%rename a z\n%add-column c --from z = value");
    assertThat(notebook.history().at("/steps/3").toString())
        .contains(
            "\"kind\":\"add-columns\",\"reads\":[\"z\"],\"writes\":[\"c\"]", "\"dependsOn\":[3]");
    assertThat(notebook.history().at("/steps/2/dependsOn").toString()).isEqualTo("[1]");
  }
}
