package dev.irefine.analysis.duplicates;

import dev.irefine.engine.index.RowRanks;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * A table prepared for matching. Of the rows that are equal in every compared column, only the
 * first takes part. So a million copies of a row cost no more than one.
 *
 * @param offsets those of the live rows, from which a row's block follows
 * @param size how many rows take part
 * @param firsts for each live row, the {@link RowAddress} of the first row that equals it
 * @param versions the rows that take part, as {@code format} describes them
 */
record ComparedTable(
    Engine engine,
    Offsets offsets,
    long size,
    ColumnVersion firsts,
    RowFormat format,
    List<ColumnVersion> versions) {

  /**
   * Runs the shuffles that count the terms.
   *
   * @param apart further columns in which two rows must be equal to count as copies
   */
  static ComparedTable of(GridState grid, List<ComparedColumn> columns, List<ColumnVersion> apart) {
    Engine engine = grid.engine();
    var keys = new ArrayList<>(columns.stream().map(column -> column.terms(grid)).toList());
    HashJoin copies =
        HashJoin.within(grid.rows(), Stream.concat(keys.stream(), apart.stream()).toList());
    RowSet distinct = grid.rows().remove(copies.repeats(engine));
    for (int column = 0; column < columns.size(); column++) {
      if (columns.get(column).isProse()) {
        keys.add(Normalization.LONGEST_WORD.over(engine, List.of(keys.get(column))));
      }
    }
    Offsets offsets = grid.rows().offsets();
    var versions =
        new ArrayList<>(
            engine.derive(new Indexes(offsets), List.of(grid.rows().live(), distinct.live())));
    versions.addAll(keys);
    for (ColumnVersion key : keys) {
      versions.add(HashJoin.within(BlankRule.DATA.in(distinct, key), List.of(key)).counts());
    }
    return new ComparedTable(
        engine,
        offsets,
        distinct.count(),
        copies.firsts(),
        new RowFormat(columns.size(), keys.size()),
        List.copyOf(versions));
  }

  /** The versions of the rows, followed by others. */
  List<ColumnVersion> with(List<ColumnVersion> more) {
    return Stream.concat(versions.stream(), more.stream()).toList();
  }

  /**
   * A number of shuffle buckets that gives each core work, and each bucket a block's rows at most.
   */
  int buckets(int copiesOfEachRow) {
    int forCores = size < 2_000 ? 1 : 2 * engine.cores();
    return Math.toIntExact(Math.max(forCores, size * copiesOfEachRow / EngineSettings.BLOCK_ROWS));
  }

  /** The inputs are the masks of the live rows and of those that take part. */
  private record Indexes(Offsets offsets) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      var ranks = new RowRanks(block.input(0));
      BitSet distinct = BitVector.copyTrueRows(block.input(1));
      var indexes = new long[block.input(0).size()];
      long start = offsets.start(block.index());
      Arrays.setAll(
          indexes, row -> distinct.get(row) ? start + ranks.before(row) : RowFormat.ABSENT);
      return List.of(new NumberVector(indexes));
    }
  }
}
