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
 * @param positions where those columns are among the inputs
 */
record KindSearch(List<Integer> positions) implements Aggregation<List<Set<CellKind>>> {
  /** The kinds in each column. Runs a Spark job, unless the result is cached. */
  static List<Set<CellKind>> of(RowSet rows, List<ColumnVersion> columns) {
    List<ColumnVersion> inputs = inputs(rows, columns);
    List<Integer> blocks = IntStream.range(0, rows.live().blocks()).boxed().toList();
    var search = new KindSearch(IntStream.range(1, inputs.size()).boxed().toList());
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
        .limit(positions.size())
        .toList();
  }

  @Override
  public List<Set<CellKind>> add(List<Set<CellKind>> found, Block block) {
    BitSet rows = BitVector.copyTrueRows(block.input(0));
    return merge(
        found, positions.stream().map(at -> CellKind.among(block.input(at), rows)).toList());
  }

  @Override
  public List<Set<CellKind>> merge(List<Set<CellKind>> earlier, List<Set<CellKind>> later) {
    IntStream.range(0, earlier.size()).forEach(i -> earlier.get(i).addAll(later.get(i)));
    return earlier;
  }

  private static List<ColumnVersion> inputs(RowSet rows, List<ColumnVersion> columns) {
    return Stream.concat(Stream.of(rows.live()), columns.stream()).toList();
  }
}
