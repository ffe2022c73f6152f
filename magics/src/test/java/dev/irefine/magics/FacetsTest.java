package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.magics.syntax.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FacetsTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void load() {
    notebook =
        new Notebook(directory)
            .load("name,n,day\nred fox,1,2024-01-01\nred,5,2024-02-01\nred,9,2024-03-01\n,x,");
    notebook.run("%transform n = value.toNumber()\n%transform day = value.toDate()");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n --select 5 x | 5 x
          name --blank --invert | 1 5 9
          name --query FOX | 1
          name --query FOX --case-sensitive | ''
          name --query ^D --regex = value.toUppercase()[-1] | 5 9
          n --range 1..9 | 1 5
          n --range 5.. --other | 5 9 x
          n --range ..5 --invert | 5 9 x
          day --range 2024-01-01..2024-03-01 | 1 5
          day --select 2024-02-01T00:00:00Z | 5
          n --error = value.toNumber() | x
          name --type word --select fox | 1
          name --type duplicates --select true | 5 9
          name --type length --range 4.. | 1
          day --type blank --select true | x
          n n --type scatter --range 2.. ..9 | 5
          """)
  void aSelectionFiltersTheTableAndSurvivesARecipe(String facet, String numbers) {
    notebook.run("%facet " + facet);
    assertThat(column("n")).isEqualTo(numbers);
    notebook.run("%keep-rows --selected\n%unfacet --all");
    JsonNode step = notebook.history().at("/steps/2/operation");
    notebook.run("%undo");
    notebook.run("%%apply\n" + step);
    assertThat(column("n")).isEqualTo(numbers);
  }

  @Test
  void aScatterRangeStaysPutWhenRowsGo() {
    notebook.run(
        "%facet n n --type scatter --range 0..6\n%remove-rows --where 'cells.n.value == 9'");
    assertThat(column("n")).isEqualTo("1 5");
  }

  @Test
  void aConditionThatDecidesNothingInSomeRowsIsWarnedOf() {
    assertThat(notebook.run("%flag --where 'cells.n.value.toNumber() < 6'").text())
        .contains("--where failed in 1 row");
    assertThat(notebook.run("%export out.csv --where 'cells.name.value > 6'").text())
        .contains("--where failed in 3 rows", "toNumber()", "neither true nor false in 1 row");
    assertThat(notebook.refusal("%flag --where 'rowIndex > 0 and rowIndex < 2'"))
        .contains("and(a, b)");
    assertThat(notebook.run("%transform name n --where 'cells.name.value == \"red\"' = 0").text())
        .contains("Name that column last");
  }

  @Test
  void starsAndFlagsHaveFacets() {
    notebook.run(
        "%star --where 'cells.n.value == 5'\n%flag\n%facet --type star --select true\n%facet --type flag --select true");
    assertThat(column("n")).isEqualTo("5");
  }

  @Test
  void aChoiceMatchesAsManyRowsAsItCounts() {
    notebook.run("%edit 1 name json:true\n%edit 2 name true");
    JsonNode shown = notebook.run("%facet name --select true").json("facets");
    assertThat(shown.at("/facets/0/choices/0").toString())
        .contains("\"label\":\"true\",\"count\":2");
    assertThat(shown.get("matching").asInt()).isEqualTo(2);
  }

  @Test
  void aSelectionReachesAStepOnlyWhenAsked() {
    assertThat(notebook.refusal("%transform n --selected = 0"))
        .contains("needs a facet with a selection");
    assertThat(notebook.run("%facet name --select red blue").text())
        .contains("Nothing in name is \"blue\"");
    assertThat(notebook.run("%transform n = 0").text())
        .contains("changed 4 cells", "took all rows");
    assertThat(notebook.run("%transform n --selected = 1").text()).contains("changed 2 cells");
    assertThat(notebook.refusal("%remove-rows")).contains("--selected or --where");
  }

  @Test
  void facetsFollowRenamesSleepWithTheirColumnsAndComeBack() {
    notebook.run(
        "%facet name --select true = cells.n.value > 4\n%rename n 'a number'\n%rename name title");
    assertThat(notebook.run("%facets").json("facets").at("/facets/0/config").toString())
        .contains("\"columnName\":\"title\"", "a number");
    assertThat(column("a number")).isEqualTo("5 9");
    notebook.run("%remove-columns 'a number'\n%add-column 'a number' --from title = 0");
    assertThat(notebook.run("%facets").json("facets").get("facets")).isEmpty();
    notebook.run("%undo --to 2");
    assertThat(column("n")).isEqualTo("5 9");
  }

  @Test
  void aFacetIsCountedAgainOnlyWhenWhatItReadsHasChanged() {
    notebook.run("%facet name\n%facet n --type number\n%transform day = 0\n%rename name title");
    assertThat(recomputed()).containsExactly(false, false);
    notebook.run("%transform n = 2");
    assertThat(recomputed()).containsExactly(false, true);
    notebook.run("%facet n --range 0..3\n%transform n = 7");
    assertThat(recomputed()).containsExactly(true, true);
  }

  @Test
  void veryManyChoicesGiveTheMostFrequentAndTheTotalAndASampleSaysSo() throws IOException {
    Files.write(
        directory.resolve("many.csv"),
        Stream.concat(
                Stream.of("v"),
                IntStream.range(0, 150_000).mapToObj(i -> i % 3 == 0 ? "common" : "v" + i))
            .toList());
    JsonNode facet = notebook.run("%load many.csv\n%facet v").json("facets").at("/facets/0");
    assertThat(facet.get("distinct").asInt()).isEqualTo(100_001);
    assertThat(facet.get("choices")).hasSize(2000);
    assertThat(facet.at("/choices/0/count").asInt()).isEqualTo(50_000);
    Notebook.Shown sampled = notebook.run("%facet v --sample 3000");
    assertThat(sampled.text()).contains("estimates");
    assertThat(sampled.json("facets").at("/facets/0/choices/0/count").asInt())
        .isBetween(45_000, 55_000);
  }

  @Test
  void aHistogramHoldsEveryValueAtAnyMagnitude() {
    for (String factor : List.of("1", "0", "-0.00000001", "1e307", "1e-320", "1000000007")) {
      JsonNode facet =
          notebook
              .run("%unfacet --all\n%facet n --type number = value * " + factor)
              .json("facets")
              .at("/facets/0");
      assertThat(facet.get("bins").valueStream().mapToInt(JsonNode::asInt).sum())
          .as(factor)
          .isEqualTo(3);
    }
  }

  private List<Boolean> recomputed() {
    return notebook
        .run("%facets")
        .json("facets")
        .get("facets")
        .valueStream()
        .map(facet -> facet.get("recomputed").asBoolean())
        .toList();
  }

  private String column(String name) {
    return notebook
        .run("%show --columns " + Word.quote(name))
        .json("table")
        .get("rows")
        .valueStream()
        .map(row -> row.get(0).asText())
        .collect(joining(" "));
  }
}
