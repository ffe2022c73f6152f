package dev.irefine.magics.dialog;

import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a page of rows back into a table, of one block. */
record PageGrid(List<Page.Line> lines, int columns) implements BlockFunction {
  static GridState of(GridState source, Page page) {
    Engine engine = source.engine();
    var block = new PageGrid(page.lines(), page.columns().size());
    return RowLayouts.grid(engine, page.columns(), engine.generate(block, 1))
        .withRecordColumns(source.recordColumns());
  }

  /** The columns, the stars and the flags. */
  @Override
  public int outputs() {
    return columns + 2;
  }

  @Override
  public List<Vector> compute(Block block) {
    var vectors = new ArrayList<Vector>();
    IntStream.range(0, columns)
        .mapToObj(
            column ->
                lines.stream()
                    .<@Nullable Object>map(line -> line.wholeCells().get(column))
                    .toList())
        .forEach(cells -> vectors.add(Vectors.of(cells)));
    vectors.add(Vectors.of(lines.stream().map(Page.Line::starred).toList()));
    vectors.add(Vectors.of(lines.stream().map(Page.Line::flagged).toList()));
    return vectors;
  }
}
