package dev.irefine.engine.group;

import static dev.irefine.engine.state.TestGrids.row;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.Samples;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.engine.state.TestGrids;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class GroupByTest {
  private static final List<String> NAMES = List.of("key", "number", "word");

  /** With blocks of 2 rows the frequent key is a large group. Blocks of 5 only need shuffles. */
  @ParameterizedTest
  @ValueSource(ints = {2, 5, 1000})
  void everyFunctionEqualsItsDefinition(int blockRows) {
    var random = new Random(blockRows);
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < 120; i++) {
      rows.add(
          row(
              random.nextInt(3) == 0 ? "hot" : (Object) (long) random.nextInt(200),
              random.nextInt(5) == 0 ? null : (Object) ((random.nextInt(2000) - 1000) / 100.0),
              Samples.text(random, "ab", 2)));
    }
    GridState all = TestGrids.grid(TestEngines.withBlockRows(blockRows), NAMES, rows);
    GridState grid = all.withRows(BlankRule.DATA.inAny(all.rows(), all.versions().subList(1, 3)));
    List<List<Object>> expected =
        TestGrids.rows(grid).stream()
            .collect(groupingBy(row -> row.get(0), LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(GroupByTest::byDefinition)
            .toList();
    List<Aggregate> aggregates =
        Arrays.stream(AggregateFunction.values())
            .map(
                function ->
                    Aggregate.of(
                        function,
                        grid.columns()
                            .get(function.compareTo(AggregateFunction.DISTINCT) < 0 ? 1 : 2)))
            .toList();
    assertThat(grouped(grid, aggregates)).isEqualTo(expected);
  }

  /** With 9,000 keys, the blocks are brought together before they are reduced. */
  @ParameterizedTest
  @ValueSource(ints = {10, 9000})
  void preAggregationChangesNoResult(int keys) {
    var random = new Random(keys);
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < 9500; i++) {
      rows.add(row("k" + i % keys, random.nextInt(1000) / 10.0, Samples.text(random, "ab", 2)));
    }
    List<List<List<Object>>> results = new ArrayList<>();
    for (int blockRows : new int[] {1000, 5000, rows.size()}) {
      GridState grid = TestGrids.grid(TestEngines.withBlockRows(blockRows), NAMES, rows);
      results.add(
          grouped(
              grid,
              List.of(
                  Aggregate.count(grid.rows()),
                  Aggregate.of(AggregateFunction.MEAN, grid.columns().get(1)),
                  Aggregate.of(AggregateFunction.LAST, grid.columns().get(2)),
                  Aggregate.joining(grid.columns().get(2), "+"))));
    }
    assertThat(results.get(0)).hasSize(keys).isEqualTo(results.get(1)).isEqualTo(results.get(2));
  }

  @Test
  void eachRowGetsTheNewestCellOfItsGroup() {
    GridState grid =
        grid(
            row("a", "9", "old"),
            row("b", null, "only"),
            row("a", "10", "new"),
            row("a", "11", ""));
    Aggregate newest = Aggregate.atMax(grid.columns().get(2), grid.columns().get(1));
    ColumnVersion cells =
        GroupBy.overRows(grid.rows(), List.of(grid.cells("key")), List.of(newest)).get(0);
    assertThat(TestGrids.rows(grid.withColumns(List.of(new Column("newest", cells)))))
        .containsExactly(row("new"), row("only"), row("new"), row("new"));
  }

  @Test
  void sumsOfLongsAreExactOrRefused() {
    GridState grid =
        grid(
            row("a", Long.MAX_VALUE, Long.MAX_VALUE),
            row("a", Long.MAX_VALUE, 1L),
            row("a", Long.MIN_VALUE, null));
    assertThat(grouped(grid, List.of(Aggregate.of(AggregateFunction.SUM, grid.columns().get(1)))))
        .containsExactly(row("a", Long.MAX_VALUE - 1));
    assertThatThrownBy(
            () ->
                grouped(grid, List.of(Aggregate.of(AggregateFunction.SUM, grid.columns().get(2)))))
        .hasMessageContaining("more than a cell can hold");
  }

  @Test
  void sumsAreCheckedInTheJobThatAddsThemUp() {
    GridState grid = grid(row("a", "1", 1L), row("b", " 2", 0.5), row("a", "", 2L));
    List<Aggregate> sums =
        grid.columns().stream()
            .skip(1)
            .map(column -> Aggregate.of(AggregateFunction.SUM, column))
            .toList();
    assertThat(TestEngines.countJobs(grid.engine(), () -> grouped(grid, sums))).isEqualTo(2);
    assertThat(grouped(grid, sums)).containsExactly(row("a", 1L, 3.0), row("b", 2L, 0.5));
  }

  @Test
  void textAmongNumbersIsRefusedUnlessItsRowIsLeftOut() {
    GridState grid = grid(row("a", "1", "x"), row("b", "2", "x"), row("a", "n/a", null));
    List<Aggregate> mean = List.of(Aggregate.of(AggregateFunction.MEAN, grid.columns().get(1)));
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> grouped(grid, mean)).hasMessageContaining("such as \"n/a\"");
    }
    RowSet others = grid.rows().keep(Masks.filled(grid.engine(), grid.cells("word")));
    assertThat(grouped(grid.withRows(others), mean)).containsExactly(row("a", 1.0), row("b", 2.0));
  }

  @Test
  void aSumIsTheNearestDoubleToTheExactOne() {
    var random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      var sums = new DecimalSums(1);
      BigDecimal exact = BigDecimal.ZERO;
      for (int i = 0; i < 50; i++) {
        long whole = random.nextLong() >> random.nextInt(8, 64);
        BigDecimal decimal = BigDecimal.valueOf(random.nextInt(), random.nextInt(7));
        sums.add(0, whole);
        sums.add(0, decimal.doubleValue());
        exact = exact.add(decimal).add(BigDecimal.valueOf(whole));
      }
      assertThat(sums.sum(0)).isEqualTo(exact.doubleValue());
    }
  }

  @SafeVarargs
  @SuppressWarnings("varargs")
  private static GridState grid(List<Object>... rows) {
    return TestGrids.grid(TestEngines.withBlockRows(2), NAMES, List.of(rows));
  }

  private static List<List<Object>> grouped(GridState grid, List<Aggregate> aggregates) {
    List<ColumnVersion> columns = GroupBy.of(grid.rows(), List.of(grid.cells("key")), aggregates);
    List<String> names = IntStream.range(0, columns.size()).mapToObj(String::valueOf).toList();
    return TestGrids.rows(GridState.of(grid.engine(), names, columns));
  }

  private static List<Object> byDefinition(List<List<Object>> group) {
    List<BigDecimal> numbers =
        group.stream()
            .map(row -> (Double) row.get(1))
            .filter(Objects::nonNull)
            .map(number -> BigDecimal.valueOf(number))
            .sorted()
            .toList();
    List<String> words =
        group.stream().map(row -> (String) row.get(2)).filter(word -> !word.isEmpty()).toList();
    int size = numbers.size();
    return row(
        group.get(0).get(0),
        (long) size,
        quotient(numbers, 1),
        quotient(numbers, size),
        size == 0 ? null : quotient(List.of(numbers.get((size - 1) / 2), numbers.get(size / 2)), 2),
        size == 0 ? null : numbers.get(0).doubleValue(),
        size == 0 ? null : numbers.get(size - 1).doubleValue(),
        words.stream().distinct().count(),
        words.stream()
            .max(Comparator.comparing(word -> Collections.frequency(words, word)))
            .orElse(null),
        words.stream().max(Comparator.comparing(String::length)).orElse(null),
        words.stream().findFirst().orElse(null),
        words.stream().reduce((earlier, later) -> later).orElse(null),
        words.isEmpty() ? null : String.join(", ", words));
  }

  private static Double quotient(List<BigDecimal> numbers, int divisor) {
    return numbers.stream()
        .reduce(BigDecimal::add)
        .map(sum -> sum.divide(BigDecimal.valueOf(divisor), MathContext.DECIMAL128).doubleValue())
        .orElse(null);
  }
}
