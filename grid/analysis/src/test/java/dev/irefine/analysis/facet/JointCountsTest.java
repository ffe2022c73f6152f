package dev.irefine.analysis.facet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.TestGrids;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.BitVector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A table of one block has no joint counts, and so it is the reference. */
class JointCountsTest {
  private static final List<String> NAMES = List.of("a", "b", "typed", "kept");
  private static final Object[] TEXTS = {null, "", " ", "1", "x", "é", new CellError("x")};
  private static final Object[] TYPED = {null, "1", 1L, 1.0, true, "true", "x"};
  private static final EvaluationContext CONTEXT = EvaluationContext.alone("test");

  private final Random random = new Random(5);
  private final List<List<Object>> rows =
      Stream.generate(
              () -> TestGrids.row(any(TEXTS), any(TEXTS), any(TYPED), random.nextInt(5) > 0))
          .limit(120)
          .toList();

  @Test
  void anyClicksGiveTheCountsAndTheRowsOfAScan() {
    GridState whole = grid(rows.size());
    GridState cut = grid(17); // The last block has one row, and so no dictionaries.
    var facets = new ArrayList<>(Stream.of("a", "b", "typed", "a").map(this::facet).toList());
    for (int click = 0; click < 60; click++) {
      int clicked = random.nextInt(facets.size());
      facets.set(clicked, withAnySelection(facets.get(clicked).name()));
      var selection =
          new Selection(List.copyOf(facets), random.nextInt(6) == 0 ? Mode.RECORDS : Mode.ROWS);
      assertThat(counts(cut, selection)).as("%s", selection).isEqualTo(counts(whole, selection));
      var selected = selection.rows(cut, CONTEXT);
      List<Integer> scanned =
          cut.engine()
              .query(
                  block -> BitVector.copyTrueRows(block.input(0)).cardinality(),
                  List.of(selected.live()));
      Offsets noted = selected.offsets();
      assertThat(IntStream.range(0, scanned.size()).map(block -> (int) noted.count(block)))
          .as("%s", selection)
          .isEqualTo(scanned);
    }
  }

  @Test
  void onlyTheFirstClickInAFacetRunsAJob() {
    GridState grid = grid(25);
    counts(grid, new Selection(List.of(facet("a"), facet("b"), facet("typed")), Mode.ROWS));
    assertThat(jobsOfClick(grid, facet("a", "x"), facet("b"))).isOne();
    assertThat(jobsOfClick(grid, facet("a", "é"), facet("b"))).isZero();
    assertThat(jobsOfClick(grid, facet("a", "é"), facet("b", "x"))).isOne();
    assertThat(jobsOfClick(grid, facet("a", "é"), facet("b", "x", "1"))).isZero();
  }

  @Test
  void tablesOfTooManyCellsAreNotKept() {
    List<List<Object>> distinct =
        IntStream.range(0, 400).mapToObj(i -> TestGrids.row("a" + i, "b" + i, null)).toList();
    GridState grid = TestGrids.grid(TestEngines.withBlockRows(200), NAMES.subList(0, 3), distinct);
    jobsOfClick(grid, facet("a", "a1"), facet("b"));
    assertThat(jobsOfClick(grid, facet("a", "a2"), facet("b"))).isOne();
  }

  private long jobsOfClick(GridState grid, Facet one, Facet other) {
    var selection = new Selection(List.of(one, other, facet("typed")), Mode.ROWS);
    return TestEngines.countJobs(
        grid.engine(),
        () -> {
          counts(grid, selection);
          selection.rows(grid, CONTEXT).count();
        });
  }

  private GridState grid(int blockRows) {
    GridState grid = TestGrids.grid(TestEngines.withBlockRows(blockRows), NAMES, rows);
    return grid.withRows(grid.rows().keep(grid.cells("kept")));
  }

  private Facet facet(String column, Object... chosen) {
    return new TextFacet(
        column, ColumnExpression.of(column), List.of(chosen), Set.of(), Set.of(), false);
  }

  private Facet withAnySelection(String column) {
    List<Object> chosen =
        Stream.<Object>of(" ", "1", 1L, "x", "é", true, "absent").filter(v -> seldom()).toList();
    Set<SpecialChoice> special =
        Stream.of(SpecialChoice.values()).filter(v -> seldom()).collect(Collectors.toSet());
    return new TextFacet(
        column, ColumnExpression.of(column), chosen, special, Set.of(), random.nextBoolean());
  }

  private boolean seldom() {
    return random.nextInt(4) == 0;
  }

  private Object any(Object[] cells) {
    return cells[random.nextInt(cells.length)];
  }

  private static List<FacetCounts> counts(GridState grid, Selection selection) {
    List<Long> samples = Collections.nCopies(selection.facets().size(), 0L);
    return FacetCounter.count(grid, selection, samples, CONTEXT).stream()
        .map(FacetResult::counts)
        .toList();
  }
}
