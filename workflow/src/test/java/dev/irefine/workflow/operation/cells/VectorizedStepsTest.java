package dev.irefine.workflow.operation.cells;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.Samples;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A step gives the same cells and the same report, whether or not its expression has kernels. */
class VectorizedStepsTest {
  private final Random random = new Random(8);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "value.trim().toTitlecase()",
        "value.split(',')[1]",
        "value + cells.other.value",
        "cells.other.value",
        "value == 'true'"
      })
  void stepsAgree(String code) {
    for (OnError onError : OnError.values()) {
      GridState grid = table(onError == OnError.KEEP ? 60 : 13);
      Selection selection =
          onError == OnError.BLANK
              ? Selection.ALL
              : new Selection(
                  List.of(
                      TextFacet.whereTrue(
                          new ColumnExpression("other", Expression.parse("value != 'a'")))),
                  Mode.ROWS);
      assertAgree(code, grid, text -> new TextTransform(selection, "own", text, onError, 0));
      assertAgree(
          code, grid, text -> new ColumnAddition(selection, "own", "new", 2, text, onError));
    }
  }

  private static void assertAgree(
      String code, GridState grid, Function<Expression, Operation> operation) {
    EvaluationContext context = EvaluationContext.alone("test");
    Change fast = operation.apply(Expression.parse(code)).apply(grid, context);
    Change plain =
        operation.apply(Expression.parse("with(0, unused, " + code + ")")).apply(grid, context);
    assertThat(TestGrids.rows(fast.grid())).isEqualTo(TestGrids.rows(plain.grid()));
    assertThat(fast.effect().measure(grid, fast.grid()))
        .usingRecursiveComparison()
        .comparingOnlyFields("summary", "warnings")
        .isEqualTo(plain.effect().measure(grid, plain.grid()));
  }

  private GridState table(int blockRows) {
    List<List<Object>> rows =
        Stream.generate(() -> TestGrids.row(cell("aA ,Σ", 5), cell("a ", 1))).limit(60).toList();
    return TestGrids.grid(TestEngines.withBlockRows(blockRows), List.of("own", "other"), rows);
  }

  private String cell(String alphabet, int longest) {
    int kind = random.nextInt(10);
    return kind == 0 ? null : kind == 1 ? "true" : Samples.text(random, alphabet, longest);
  }
}
