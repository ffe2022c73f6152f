package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.stream.IntStream;

/** Concatenates two grids without a shuffle. */
public final class GridConcatenation {
  private GridConcatenation() {}

  /**
   * The rows of one grid and then those of another, which has the same columns in the same order.
   */
  public static GridState of(GridState upper, GridState lower) {
    Engine engine = upper.engine();
    RowLayouts.store(engine, upper.versions());
    RowLayouts.store(engine, lower.versions());
    List<ColumnVersion> above = RowLayouts.contents(upper);
    List<ColumnVersion> below = RowLayouts.contents(lower);
    GridState both =
        RowLayouts.grid(
            engine,
            upper.names(),
            IntStream.range(0, above.size())
                .mapToObj(i -> stack(engine, above.get(i), below.get(i)))
                .toList());
    return both.withRows(both.rows().keep(stack(engine, upper.rows().live(), lower.rows().live())))
        .withRecordColumns(upper.recordColumns());
  }

  private static ColumnVersion stack(Engine engine, ColumnVersion upper, ColumnVersion lower) {
    return engine.rearrange(new Stack(upper, lower), upper.blocks() + lower.blocks()).get(0);
  }

  private record Stack(ColumnVersion upper, ColumnVersion lower) implements BlockFunction {
    @Override
    public List<ColumnVersion> otherInputs() {
      return List.of(upper, lower);
    }

    @Override
    public List<Vector> compute(Block block) {
      int beyond = block.index() - upper.blocks();
      return List.of(beyond < 0 ? block.read(upper, block.index()) : block.read(lower, beyond));
    }
  }
}
