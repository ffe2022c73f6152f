package dev.irefine.workflow.operation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.Ordering;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.Logging;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Offsets;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.workflow.operation.cells.CellSplit;
import dev.irefine.workflow.operation.cells.DownwardEdit;
import dev.irefine.workflow.operation.cells.DownwardScan;
import dev.irefine.workflow.operation.columns.ColumnRemoval;
import dev.irefine.workflow.operation.reshape.Columnization;
import dev.irefine.workflow.operation.reshape.ColumnsToRows;
import dev.irefine.workflow.operation.rows.RowReorder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Operations that move rows must leave blocks that fit in memory, however the keys fall. */
class BlockSizesTest {
  private static final int BLOCK_ROWS = 200;
  private static final int BLOCKS = 20;
  private static final int ROWS = BLOCKS * BLOCK_ROWS;
  private static final List<String> NAMES = List.of("same", "n", "parity", "list");

  @Test
  void sortSpreadsEqualAndRepeatingKeys() {
    for (String column : NAMES) {
      assertEven(ROWS, sort(column, Mode.ROWS));
    }
  }

  @Test
  void sortSpreadsOneLongRecord() {
    assertEven(
        ROWS, new DownwardEdit(Selection.ALL, "same", DownwardScan.BLANK), sort("n", Mode.RECORDS));
  }

  @Test
  void expansionsCutTheirBlocks() {
    assertEven(8 * ROWS, new CellSplit("list", "same", new TextSplitter.Separator("-")));
    assertEven(
        4 * ROWS, new ColumnsToRows("same", 4, new ColumnsToRows.Paired("k", "v"), false, false));
  }

  @Test
  void columnizeMergesTheBlocksThatItThins() {
    Offsets blocks =
        apply(
            new ColumnRemoval("same"),
            new ColumnRemoval("list"),
            new Columnization("parity", "n", ""));
    assertThat(blocks.total()).isEqualTo(ROWS / 2);
    assertThat(blocks.blocks()).isEqualTo(BLOCKS / 2);
  }

  private static Operation sort(String column, Mode mode) {
    return new RowReorder(
        mode,
        List.of(new Criterion(column, new Ordering(SortType.TEXT, true, false, 2, 1))),
        false);
  }

  private static void assertEven(long rows, Operation... operations) {
    Offsets blocks = apply(operations);
    assertThat(blocks.total()).isEqualTo(rows);
    assertThat(IntStream.range(0, blocks.blocks()).map(blocks::count))
        .allMatch(size -> size <= 2 * BLOCK_ROWS);
  }

  private static Offsets apply(Operation... operations) {
    EngineSettings settings = EngineSettings.from(System.getenv()).withBlockRows(BLOCK_ROWS);
    Logging.toFile(settings);
    Engine engine = Engine.start(settings);
    GridState grid =
        RowLayouts.grid(engine, NAMES, engine.generate(new Table(NAMES.size() + 2), BLOCKS));
    for (Operation operation : operations) {
      grid = operation.apply(grid, EvaluationContext.alone("test")).grid();
    }
    return grid.rows().offsets();
  }

  private record Table(int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      long[] numbers =
          LongStream.range(0, BLOCK_ROWS)
              .map(row -> row + (long) block.index() * BLOCK_ROWS)
              .toArray();
      Vector unmarked = new ConstantVector(false, BLOCK_ROWS);
      return List.of(
          new ConstantVector("x", BLOCK_ROWS),
          new NumberVector(numbers),
          new NumberVector(Arrays.stream(numbers).map(number -> number % 2).toArray()),
          new ConstantVector("a-b-c-d-e-f-g-h", BLOCK_ROWS),
          unmarked,
          unmarked);
    }
  }
}
