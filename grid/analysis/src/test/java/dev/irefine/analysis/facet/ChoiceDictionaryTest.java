package dev.irefine.analysis.facet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.CellError;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A table of many blocks is counted by codes, and one of a single block by labels. They agree. */
class ChoiceDictionaryTest {
  private final Random random = new Random(3);

  @Test
  void cellsOfEveryTypeAreCountedUnderTheirLabels() {
    Object[] cells = {null, "", "1", 1L, 1.0, true, "true", "é", new CellError("1"), "a", "a"};
    List<List<Object>> rows = rows(200, () -> cells[random.nextInt(cells.length)]);
    assertAgree(rows, "value", 7, /* coded= */ true);
  }

  @Test
  void tiesAtTheEndOfALongListGoByLabel() {
    List<List<Object>> rows =
        rows(12_000, () -> random.nextInt(9) == 0 ? null : "v" + random.nextInt(5000));
    assertThat(assertAgree(rows, "value", 5000, /* coded= */ true).top()).hasSize(2000);
  }

  @Test
  void arraysAndHalfCharactersHaveNoDictionary() {
    List<List<Object>> rows = rows(40, () -> Samples.text(random, "a🙂 ", 3));
    assertAgree(rows, "value.split(' ')", 7, /* coded= */ false);
    assertAgree(rows, "value[0]", 7, /* coded= */ false);
  }

  @Tag("slow")
  @Test
  void tooManyLabelsHaveNoDictionary() {
    List<List<Object>> rows = rows(270_000, () -> Long.toHexString(random.nextLong()));
    assertAgree(rows, "value", 60_000, /* coded= */ false);
  }

  private List<List<Object>> rows(int count, Supplier<Object> cell) {
    return Stream.generate(() -> TestGrids.row(cell.get(), random.nextInt(4) > 0))
        .limit(count)
        .toList();
  }

  private static FacetCounts.Choices assertAgree(
      List<List<Object>> rows, String code, int blockRows, boolean coded) {
    FacetResult whole = count(rows, code, rows.size());
    FacetResult cut = count(rows, code, blockRows);
    assertThat(cut.counts()).isEqualTo(whole.counts());
    assertThat(cut.versions()).hasSize(whole.versions().size() + (coded ? 1 : 0));
    return (FacetCounts.Choices) cut.counts();
  }

  private static FacetResult count(List<List<Object>> rows, String code, int blockRows) {
    GridState grid =
        TestGrids.grid(TestEngines.withBlockRows(blockRows), List.of("v", "kept"), rows);
    Facet counted =
        TextFacet.whereTrue(new ColumnExpression("v", Expression.parse(code))).cleared();
    var selection =
        new Selection(
            List.of(counted, TextFacet.whereTrue(ColumnExpression.of("kept"))), Mode.ROWS);
    return FacetCounter.count(grid, selection, List.of(0L, 0L), EvaluationContext.alone("test"))
        .get(0);
  }
}
