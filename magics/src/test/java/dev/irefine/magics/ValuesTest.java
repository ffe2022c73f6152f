package dev.irefine.magics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.json.JsonFields;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Expressions over whole columns: the order of dates, faulty recipes, and reports of failure. */
class ValuesTest {
  private static final String APRIL = "d\n03/04/2021\n25/04/2021";

  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(directory);
  }

  @Test
  void aColumnIsReadInTheOrderThatItWasWrittenInOrRefused() {
    var random = new Random(4);
    for (int round = 0; round < 12; round++) {
      var format =
          DateTimeFormatter.ofPattern(round % 2 == 0 ? "d/M/yyyy" : "MM-dd-yyyy", Locale.ROOT);
      var written = new StringBuilder("d");
      var meant = new ArrayList<>(List.of("d"));
      boolean shown = false;
      for (int row = 0; row < 4; row++) {
        var date = LocalDate.of(2021, 1 + random.nextInt(5), 6 + random.nextInt(9));
        shown |= date.getDayOfMonth() > 12;
        written.append('\n').append(date.format(format));
        meant.add(date + "T00:00:00Z");
      }
      notebook.load(written.toString());
      if (shown) {
        notebook.run("%transform d = value.toDate()");
        assertThat(notebook.lines()).isEqualTo(meant);
      } else {
        assertThat(notebook.refusal("%transform d = value.toDate()")).contains("toDate(false)");
      }
    }
  }

  @Test
  void rowsOutsideAPreviewOrASelectionShowTheOrderToo() {
    notebook.load(APRIL);
    assertThat(notebook.run("%preview d --rows 1 = value.toDate()").text()).contains("2021-04-03");
    notebook.run("%facet d --type date --range 2021-04-01..2021-04-10 = value.toDate()");
    notebook.run("%transform d --selected = value.toDate()\n%unfacet --all");
    assertThat(notebook.lines()).containsExactly("d", "2021-04-03T00:00:00Z", "25/04/2021");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%transform d = value.toDate()",
        "%preview d = value.toDate()",
        "%facet d --type date = value.toDate()",
        "%remove-rows --where 'cells.d.value.toDate() > now()'",
        "%add-column e --from d = forEach(value.split(';'), v, v.toDate())[0]"
      })
  void aColumnWithBothOrdersIsRefused(String cell) {
    notebook.load(APRIL + "\n04/26/2021");
    assertThat(notebook.refusal(cell)).contains("04/26/2021", "25/04/2021", "toDate(false)");
  }

  @Test
  void oneColumnProvesNothingOfAnother() {
    notebook.load("a,b\n25/04/2021,03/04/2021");
    assertThat(
            notebook.refusal("%transform a = diff(value.toDate(), cells.b.value.toDate(), 'days')"))
        .contains("\"03/04/2021\" could start with the day or the month");
  }

  @Test
  void anOpenFacetThatComesIntoDoubtShowsErrorsAndSelectsForNoStep() {
    notebook.load(APRIL).run("%facet d --type date --range 2021-04-01.. = value.toDate()");
    notebook.run("%remove-rows --where 'rowIndex == 1'");
    assertThat(notebook.run("%facets").text()).contains("cannot tell the day from the month");
    assertThat(notebook.refusal("%remove-rows --selected")).contains("toDate(false)");
  }

  @Test
  void aLenientStepSharesNoCellsWithAStrictOne() {
    notebook.load("d\n2021-02-30").run("%%apply\n" + recipe("value.toDate()"));
    assertThat(notebook.lines()).containsExactly("d", "2021-02-30");
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n" + recipe("value.toDate()"));
    assertThat(notebook.lines()).containsExactly("d", "2021-03-02T00:00:00Z");
  }

  @Test
  void aRecipeMayHaveOnlyBracketsAfterAnExpression() {
    String cutShort = recipe("value + 'b').toUppercase()");
    assertThat(notebook.load("d\na").refusal("%%apply\n" + cutShort))
        .contains("Step 1", "toUppercase", "--lenient");
    notebook.run("%%apply --lenient\n" + cutShort);
    notebook.run("%%apply\n" + recipe("value + 'c'))"));
    assertThat(notebook.lines()).containsExactly("d", "abc");
  }

  @Test
  void aFailureQuotesItsValueAndRowAndLeavesOutBlanks() {
    notebook.load("a,b\ngone,1\n,1\n1,\nx,\n2,2\ny,3").run("%remove-rows --where 'rowIndex == 0'");
    assertThat(
            notebook
                .run("%add-column c --from a = value.toNumber() + cells.b.value.toNumber()")
                .text())
        .contains("failed in 2 rows", "In row 3, where a is \"x\" and b is blank: toNumber cannot");
    assertThat(notebook.run("%facet a --type number = value.toNumber()").text())
        .contains("failed in 2 rows", "row 3");
    assertThat(notebook.run("%flag --where 'cells.a.value.toNumber() > 1'").text())
        .contains("--where failed in 2 rows", "row 3");
  }

  @Test
  void blanksPassStrict() {
    notebook.load("a,b\n1,x\n,y").run("%strict");
    notebook.run(
        "%transform a --where 'value.trim() != \"2\"' = value.toNumber()\n%transform a = value.abs()");
    assertThat(notebook.lines()).containsExactly("a,b", "1.0,x", ",y");
  }

  @Test
  void aRangeDoesNotRoundALongWholeNumber() {
    assertThat(notebook.load("id\n1").refusal("%facet id --range 9007199254740993.."))
        .contains("value >= 9007199254740993");
  }

  private static String recipe(String expression) {
    return "["
        + JsonFields.object()
            .put("op", "core/text-transform")
            .put("columnName", "d")
            .put("expression", expression)
            .put("onError", "keep-original")
        + "]";
  }
}
