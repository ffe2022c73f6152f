package dev.irefine.engine.group;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TaskGranularity;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the kinds of cell in some columns, among the rows of a mask, which is the first input.
 *
 * @param first where those columns start among the inputs
 */
record KindSearch(int first, int columns) implements Aggregation<List<Set<CellKind>>> {
  /** The kinds in each column. Runs a Spark job, unless the result is cached. */
  static List<Set<CellKind>> of(RowSet rows, List<ColumnVersion> columns) {
    List<ColumnVersion> inputs = inputs(rows, columns);
    List<Integer> blocks = IntStream.range(0, rows.live().blocks()).boxed().toList();
    var search = new KindSearch(1, columns.size());
    Engine engine = rows.engine();
    return engine.remember(
        KindSearch.class,
        inputs,
        () -> engine.aggregate(search, inputs, blocks, TaskGranularity.COARSE));
  }

  /** Caches what a search has found as part of another job. */
  static void note(RowSet rows, List<ColumnVersion> columns, List<Set<CellKind>> kinds) {
    rows.engine().note(KindSearch.class, inputs(rows, columns), kinds);
  }

  @Override
  public List<Set<CellKind>> empty() {
    return Stream.<Set<CellKind>>generate(() -> EnumSet.noneOf(CellKind.class))
        .limit(columns)
        .toList();
  }

  @Override
  public List<Set<CellKind>> add(List<Set<CellKind>> found, Block block) {
    BitSet rows = BitVector.copyTrueRows(block.input(0));
    for (int i = 0; i < columns; i++) {
      found.get(i).addAll(CellKind.among(block.input(first + i), rows));
    }
    return found;
  }

  @Override
  public List<Set<CellKind>> merge(List<Set<CellKind>> earlier, List<Set<CellKind>> later) {
    IntStream.range(0, columns).forEach(i -> earlier.get(i).addAll(later.get(i)));
    return earlier;
  }

  private static List<ColumnVersion> inputs(RowSet rows, List<ColumnVersion> columns) {
    return Stream.concat(Stream.of(rows.live()), columns.stream()).toList();
  }
}
