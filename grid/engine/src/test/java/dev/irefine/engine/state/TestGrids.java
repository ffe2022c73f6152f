package dev.irefine.engine.state;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Builds small grids from literal rows and reads them back. */
public final class TestGrids {
  private TestGrids() {}

  public static List<Object> row(Object... cells) {
    return Arrays.asList(cells);
  }

  public static GridState grid(Engine engine, List<String> names, List<List<Object>> rows) {
    int size = engine.settings().blockRows();
    List<ColumnVersion> versions =
        engine.generate(
            new Literal(names.size(), size, new ArrayList<>(rows)),
            Math.max(1, (rows.size() + size - 1) / size));
    return GridState.of(
        IntStream.range(0, names.size())
            .mapToObj(i -> new Column(names.get(i), versions.get(i)))
            .toList(),
        RowSet.of(engine, versions.get(0)));
  }

  public static List<List<Object>> rows(GridState grid) {
    return Page.of(grid, grid.rows(), 0, Page.MAX_ROWS).lines().stream()
        .map(Page.Line::cells)
        .toList();
  }

  private record Literal(int outputs, int size, List<List<Object>> rows) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int from = block.index() * size;
      List<List<Object>> own = rows.subList(from, Math.min(rows.size(), from + size));
      return IntStream.range(0, outputs)
          .mapToObj(i -> Vectors.of(own.stream().map(row -> row.get(i)).toArray()))
          .toList();
    }
  }
}
