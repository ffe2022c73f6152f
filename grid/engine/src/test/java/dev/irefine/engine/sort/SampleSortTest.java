package dev.irefine.engine.sort;

import static dev.irefine.engine.state.TestGrids.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.engine.state.TestGrids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SampleSortTest {
  private static final List<String> NAMES = List.of("key", "word", "mixed");
  private static final List<Criterion> BY_KEY =
      List.of(new Criterion("key", new Ordering(SortType.NUMBER, false, false, 1, 2)));

  @Test
  void gatheredColumnsAreInStableOrder() {
    assertSorts(grid(7, 100));
  }

  @Test
  void keysThatRepeatInEachBlockAreInStableOrder() {
    assertSorts(grid(150, 1000));
  }

  @Test
  @Tag("slow")
  void aTableOfTooManyBlocksToGatherIsShuffledWhole() {
    assertSorts(grid(2, 600));
  }

  @Test
  void aChangeToOneColumnMovesOnlyThatColumnAgain() {
    GridState grid = grid(7, 30);
    GridState before = sort(grid);
    GridState after = sort(grid.withCells("word", grid.rows().constant("new")));

    assertThat(after.cells("key")).isEqualTo(before.cells("key"));
    assertThat(after.cells("mixed")).isEqualTo(before.cells("mixed"));
    assertThat(TestGrids.rows(after.projecting(List.of("word")))).containsOnly(row("new"));
  }

  @Test
  void longKeysMakeSmallerBlocksThoughOnlyPositionsMove() {
    EngineSettings settings = TestEngines.settings().withBlockRows(100).withBlockBytes(10_000);
    List<List<Object>> rows =
        IntStream.range(0, 100).mapToObj(n -> row((199 - n) + "x".repeat(1000))).toList();
    GridState grid = TestGrids.grid(Engine.start(settings), List.of("text"), rows);
    var byText = new Criterion("text", new Ordering(SortType.TEXT, false, false, 1, 2));
    SortedRows sorted = SortedRows.of(grid, grid.rows(), List.of(byText), null);

    assertThat(sorted.slice(0, 3)).containsExactly(99L, 98L, 97L);
    assertThat(sorted.positions().rows().offsets().blocks()).isGreaterThanOrEqualTo(10);
  }

  @Test
  void aTableWithNoLiveRowsStaysEmpty() {
    GridState grid = grid(7, 30);
    RowSet none = grid.rows().remove(grid.rows().live());

    assertThat(TestGrids.rows(sort(grid.withRows(none)))).isEmpty();
  }

  private static void assertSorts(GridState all) {
    GridState grid = all.withRows(BlankRule.DATA.in(all.rows(), all.cells("word")));
    assertThat(TestGrids.rows(sort(grid)))
        .isEqualTo(
            TestGrids.rows(grid).stream()
                .sorted(Comparator.comparing(row -> (Long) row.get(0)))
                .toList());
  }

  private static GridState sort(GridState grid) {
    return SampleSort.sort(grid, BY_KEY, null, /* lenient= */ false);
  }

  private static GridState grid(int blockRows, int size) {
    var random = new Random(size);
    var rows = new ArrayList<List<Object>>();
    for (long n = 0; n < size; n++) {
      Object mixed = row(null, n, "text " + n, n % 2 == 0).get(random.nextInt(4));
      rows.add(row((long) random.nextInt(20), Samples.text(random, "abé", 4), mixed));
    }
    return TestGrids.grid(TestEngines.withBlockRows(blockRows), NAMES, rows);
  }
}
