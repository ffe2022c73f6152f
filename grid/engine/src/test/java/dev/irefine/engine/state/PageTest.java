package dev.irefine.engine.state;

import static dev.irefine.engine.state.TestGrids.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TestEngines;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageTest {
  private final Engine engine = TestEngines.withBlockRows(2);
  private final List<List<Object>> rows = List.of(row("a", 1L), row("b", null), row("c", 2.5));
  private final GridState grid = TestGrids.grid(engine, List.of("text", "number"), rows);

  @Test
  void blocksInMemoryAreReadWithoutAJob() {
    assertThat(TestEngines.countJobs(engine, this::assertRows)).isZero();
  }

  @Test
  void releasedBlocksAreComputedAgainByAJob() {
    engine.releaseAll();
    assertThat(TestEngines.countJobs(engine, () -> Page.at(grid, List.of(2L, 0L)))).isPositive();
    assertThat(TestEngines.countJobs(engine, this::assertRows)).isZero();
  }

  private void assertRows() {
    assertThat(TestGrids.rows(grid)).isEqualTo(rows);
  }
}
