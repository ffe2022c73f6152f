package dev.irefine.analysis.facet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBuilder;
import java.util.BitSet;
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

  /** A task moves an input to disk if the inputs before it have used up its memory. */
  @Test
  void inputsThatWereMovedToDiskGiveTheSameCounts() {
    List<List<Object>> rows = Stream.of("a a a b a a".split(" ")).map(TestGrids::row).toList();
    GridState grid = TestGrids.grid(TestEngines.withBlockRows(5), List.of("v"), rows);
    Engine engine = grid.engine();
    ColumnVersion values = grid.cells("v");
    ChoiceDictionary.prepare(engine, List.of(values));
    FacetAggregation<long[]> count =
        CodeAggregator.of(engine, values, ChoiceDictionary.of(engine, values).orElseThrow());
    List<Vector> inputs =
        engine.query(block -> List.copyOf(block.inputs()), count.inputs()).get(0).stream()
            .map(ChoiceDictionaryTest::spilled)
            .toList();
    var all = new BitSet();
    all.set(0, 5);
    assertThat(inputs.get(0).isSpilled()).isTrue();
    assertThat(count.aggregator().add(count.aggregator().empty(), inputs, all))
        .containsExactly(4, 1, 0);
  }

  @Tag("slow")
  @Test
  void tooManyLabelsHaveNoDictionary() {
    List<List<Object>> rows = rows(270_000, () -> Long.toHexString(random.nextLong()));
    assertAgree(rows, "value", 60_000, /* coded= */ false);
  }

  private static Vector spilled(Vector cells) {
    VectorBuilder copy = VectorBuilder.within(-1, cells.size());
    for (int row = 0; row < cells.size(); row++) {
      copy.set(row, cells.get(row));
    }
    return copy.build();
  }

  private List<List<Object>> rows(int count, Supplier<Object> cell) {
    return Stream.generate(() -> TestGrids.row(cell.get(), random.nextInt(4) > 0))
        .limit(count)
        .toList();
  }

  private static FacetCounts.Choices assertAgree(
      List<List<Object>> rows, String code, int blockRows, boolean coded) {
    FacetResult whole = count(rows, code, rows.size(), /* coded= */ false);
    FacetResult cut = count(rows, code, blockRows, coded);
    assertThat(cut.counts()).isEqualTo(whole.counts());
    return (FacetCounts.Choices) cut.counts();
  }

  private static FacetResult count(
      List<List<Object>> rows, String code, int blockRows, boolean coded) {
    GridState grid =
        TestGrids.grid(TestEngines.withBlockRows(blockRows), List.of("v", "kept"), rows);
    Facet counted =
        TextFacet.whereTrue(new ColumnExpression("v", Expression.parse(code))).cleared();
    var selection =
        new Selection(
            List.of(counted, TextFacet.whereTrue(ColumnExpression.of("kept"))), Mode.ROWS);
    EvaluationContext context = EvaluationContext.alone("test");
    FacetResult result = FacetCounter.count(grid, selection, List.of(0L, 0L), context).get(0);
    ColumnVersion values = FacetValues.of(counted, grid, Mode.ROWS, context).first();
    assertThat(ChoiceDictionary.of(grid.engine(), values).isPresent()).isEqualTo(coded);
    return result;
  }
}
