package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.json.Json;
import dev.irefine.model.recon.Candidate;
import dev.irefine.model.recon.Features;
import dev.irefine.model.recon.JudgmentDetails;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.recon.ServiceIdentity;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reconciliation data in cells, from judgments that need no service. */
class JudgingTest {
  @TempDir Path directory;

  @Test
  void aTableGivesValuesInItsRowsAndJudgmentsBesideThem() {
    Notebook notebook = cities();
    notebook.run("%judge city --value Paris --match Q90 '<b>Paris</b>'");
    Notebook.Shown shown = notebook.run("%show");
    assertThat(notebook.lines()).containsExactly("city,n", "Paris,1", "Lyon,2", "Paris,3", ",4");
    assertThat(
            shown
                .json("table")
                .get("reconciled")
                .valueStream()
                .map(
                    cell ->
                        cell.get("row")
                            + " "
                            + cell.get("column")
                            + " "
                            + cell.at("/match/id").asText()))
        .containsExactly("0 0 Q90", "2 0 Q90");
    assertThat(shown.text()).contains("Paris [✓ <b>Paris</b> (Q90)]");
    assertThat(shown.html()).contains("&lt;b&gt;Paris").doesNotContain("<b>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --row 2 --new                  | matched new matched -
      --value Paris --none           | none matched none -
      --value Paris --row 3 --clear  | matched matched - -
      --none                         | none none none -
      --clear --where value=='Lyon'  | matched - matched -
      --new --shared                 | new new new -
      """)
  void eachRulingTakesItsCells(String options, String judgments) {
    Notebook notebook = cities();
    notebook.run("%judge city --identifiers\n%judge city " + options);
    assertThat(judgments(notebook, "city")).isEqualTo(judgments);
  }

  @Test
  void editsLookupsAndAppendsKeepTheData() {
    Notebook notebook = cities();
    notebook.run(
        "%judge city --identifiers\n%edit 1 city Lutetia\n%add-rows --values Nice 0 --at 1");
    assertThat(judgments(notebook, "city")).isEqualTo("- matched matched matched -");
    notebook.run("%%load --as other --header-row 1 --separator ,\nn\n1\n4");
    notebook.run("%lookup pasted --on n --take city\n%append pasted");
    assertThat(judgments(notebook, "city")).isEqualTo("matched - - matched matched matched -");
  }

  @Test
  void aWholeCellReadsBackFromItsJson() {
    var found = new Candidate("Q90", "Paris", List.of("city"), 71.5, "the capital");
    Recon recon =
        Recon.blank(
                new ServiceIdentity("http://s", "http://i/", "http://p/", "http://v/{{id}}"),
                "Paris")
            .withCandidates(List.of(found), Features.of("paris", "city", found));
    for (Recon one :
        List.of(
            recon,
            recon.failed("timed out"),
            recon.judged(JudgmentDetails.matched(found, "auto", 0)).inBatchOf(7))) {
      var cell = new ReconciledCell(12L, one);
      assertThat(CellJson.read(Json.parse(CellJson.write(cell).toString()))).isEqualTo(cell);
    }
  }

  @Test
  void onlyAWebAddressBecomesALink() {
    assertThat(new ServiceIdentity("", "", "", "javascript:alert('{{id}}')").pageOf("Q1"))
        .isEmpty();
    assertThat(new ServiceIdentity("", "http://i/", "", "").pageOf("Q1")).hasValue("http://i/Q1");
  }

  @Test
  void anIdIsOneComponentOfItsPageUnlessItIsTheWhole() {
    assertThat(new ServiceIdentity("", "", "", "http://i/?id={{id}}").pageOf("R&D #1/é"))
        .hasValue("http://i/?id=R%26D%20%231%2F%C3%A9");
    assertThat(new ServiceIdentity("", "", "", "{{id}}").pageOf("http://i/a#b"))
        .hasValue("http://i/a#b");
  }

  @Test
  void contradictoryOptionsAreRefused() {
    assertThat(cities().refusal("%judge city --best --new")).contains("just one of");
    assertThat(cities().refusal("%judge city --best --shared"))
        .contains("--shared goes only with --new");
  }

  private Notebook cities() {
    return new Notebook(directory, Notebook.settings().withBlockRows(3), Map.of())
        .load("city,n\nParis,1\nLyon,2\nParis,3\n,4");
  }

  private static String judgments(Notebook notebook, String column) {
    return notebook
        .run("%preview " + column + " = coalesce(cell.recon.judgment, '-')")
        .json("table")
        .get("rows")
        .valueStream()
        .map(row -> row.get(1).asText())
        .collect(joining(" "));
  }
}
