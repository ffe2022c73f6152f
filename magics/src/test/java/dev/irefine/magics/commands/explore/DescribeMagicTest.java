package dev.irefine.magics.commands.explore;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.Notebook;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DescribeMagicTest {
  private Notebook notebook;

  @BeforeEach
  void start(@TempDir Path directory) {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(2), Map.of());
    notebook.load(
        "city,amount,day\nOslo,5,2020-01-01\n<b>,n/a,2020-03-01\nOslo,12.5,\n,5,2020-02-01\n");
  }

  @Test
  void textGetsItsMostFrequentValuesAndStaysText() {
    Notebook.Shown shown = notebook.run("%describe");

    assertThat(shown.json("describe").at("/columns/0").toString())
        .contains(
            "\"types\":{\"text\":3},\"blank\":1,\"error\":0,\"distinct\":2",
            "[{\"count\":2,\"value\":\"Oslo\"}")
        .doesNotContain("histogram");
    assertThat(shown.text()).contains("3 columns in 4 rows", "3 could be numbers");
    assertThat(shown.html()).contains("&lt;b&gt;").doesNotContain("<b>");
  }

  @Test
  void numbersAndDatesGetHistograms() {
    notebook.run(
        "%transform amount --on-error store = value.toNumber()\n%transform day = value.toDate()");

    Notebook.Shown shown = notebook.run("%describe day city amount");

    JsonNode columns = shown.json("describe").get("columns");
    assertThat(
            columns
                .at("/0/histogram/bins")
                .valueStream()
                .map(JsonNode::asInt)
                .filter(rows -> rows > 0))
        .containsExactly(1, 1, 1);
    assertThat(
            columns
                .at("/2/histogram/bins")
                .valueStream()
                .map(JsonNode::asInt)
                .filter(rows -> rows > 0))
        .containsExactly(2, 1);
    assertThat(columns.at("/2/error").asInt()).isEqualTo(1);
    assertThat(shown.text()).contains("number (5 to 12.5)", "date (2020-01-01 to 2020-03-01)");
    assertThat(shown.text()).contains("mean 7.5, median 5", "mean 2020-01-31, median 2020-02-01");
    assertThat(columns.at("/2/mean").asDouble()).isEqualTo(7.5);
  }

  @Test
  void textGetsItsPatternsAndItsRarestValues() {
    notebook.load("code\nAB-12\nAB-12\nCD-34\nCD-34\nEF-56\nEF-56\nZürich 7\n");

    assertThat(notebook.run("%describe").text())
        .contains("rarest: \"Zürich 7\" ×1\n", "patterns: \"AA-99\" ×6, \"Aa 9\" ×1");
  }

  @Test
  void onlyTheSelectedRowsCountEvenIfThereAreNone() {
    notebook.run("%facet city --select Oslo");
    assertThat(
            notebook.run("%describe amount").json("describe").at("/columns/0/types/text").asInt())
        .isEqualTo(2);

    notebook.run("%facet city --select Bergen");
    assertThat(notebook.run("%describe amount").text())
        .contains("1 column in 0 rows", "Rows where city");
  }

  @Test
  void everyColumnOfAWideTableIsDescribed() {
    String line = IntStream.range(0, 600).mapToObj(i -> "c" + i).collect(joining(",", "", "\n"));

    Notebook.Shown shown = notebook.load(line + line).run("%describe");

    assertThat(shown.json("describe").at("/columns/599/top/0/value").asText()).isEqualTo("c599");
    assertThat(shown.html()).contains("570 more columns");
  }

  @Test
  void aMissingColumnIsNamed() {
    assertThat(notebook.refusal("%describe City")).contains("Did you mean \"city\"?");
  }
}
