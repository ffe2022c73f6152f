package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reorders, repeats, inserts or drops rows within their own blocks, which takes no shuffle. A
 * layout is a version of longs, called the sources, that says which old row each new row copies.
 */
public final class RowLayouts {
  private RowLayouts() {}

  /** Everything that moves with a row: the columns, then the stars and the flags. */
  public static List<ColumnVersion> contents(GridState grid) {
    return Stream.concat(
            grid.columns().stream().map(Column::cells), Stream.of(grid.stars(), grid.flags()))
        .toList();
  }

  /** The inverse of {@link #contents}, with every stored row live. */
  public static GridState grid(Engine engine, List<String> names, List<ColumnVersion> contents) {
    List<Column> columns =
        IntStream.range(0, names.size())
            .mapToObj(i -> new Column(names.get(i), contents.get(i)))
            .toList();
    ColumnVersion flags = contents.get(names.size() + 1);
    return new GridState(columns, RowSet.of(engine, flags), contents.get(names.size()), flags);
  }

  /** One block of sources for {@link #take}. */
  public static Vector sources(IntStream rows) {
    return new NumberVector(rows.asLongStream().toArray());
  }

  /** The inverse of {@link #sources}. */
  static int[] rowsIn(Vector sources) {
    long[] longs = NumberVector.longsOf(sources);
    var rows = new int[longs.length];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = (int) longs[i];
    }
    return rows;
  }

  /**
   * A column in a new layout.
   *
   * @param sources for each new row, a stored row of the same block or {@link Vector#NO_ROW}
   */
  public static ColumnVersion take(Engine engine, ColumnVersion sources, ColumnVersion cells) {
    return engine.derive(Take.CELLS, List.of(sources, cells)).get(0);
  }

  /** A whole grid in a new layout. Rows without a source are empty and unmarked. */
  public static GridState take(ColumnVersion sources, GridState grid) {
    Engine engine = grid.engine();
    return new GridState(
        grid.columns().stream()
            .map(column -> new Column(column.name(), take(engine, sources, column.cells())))
            .toList(),
        RowSet.of(engine, sources),
        engine.derive(Take.MARKS, List.of(sources, grid.stars())).get(0),
        engine.derive(Take.MARKS, List.of(sources, grid.flags())).get(0),
        grid.recordColumns());
  }

  /** The sources of a layout that stores only these rows. */
  public static ColumnVersion sourcesOf(RowSet rows) {
    return rows.engine().derive(new TrueRows(), List.of(rows.live())).get(0);
  }

  /**
   * Computes and stores versions now. {@link Block#read} computes a missing block by recursion, so
   * a function's {@link BlockFunction#otherInputs} must be stored first, or a long history would
   * overflow the stack.
   */
  public static void store(Engine engine, List<ColumnVersion> versions) {
    if (!TableSize.isKnown(engine, versions)) {
      engine.remember(Storing.class, versions, () -> engine.query(new Storing(), versions).size());
    }
  }

  private enum Take implements BlockFunction {
    CELLS,
    MARKS;

    @Override
    public List<Vector> compute(Block block) {
      int[] rows = rowsIn(block.input(0));
      Vector taken = block.input(1).take(rows);
      return List.of(
          this == CELLS ? taken : new BitVector(BitVector.copyTrueRows(taken), rows.length));
    }
  }

  private record TrueRows() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(sources(BitVector.copyTrueRows(block.input(0)).stream()));
    }
  }

  private record Storing() implements BlockQuery<Integer> {
    @Override
    public Integer answer(Block block) {
      return block.index();
    }
  }
}
