package dev.irefine.analysis.profile;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.index.CellCounts;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.ObjectVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Summarises many columns in one shuffle. Each block sends its distinct cells to buckets by hash,
 * and a bucket keeps only a {@link ColumnSummary} for each column. Its inputs are a mask, then the
 * columns.
 */
record ColumnProfiler(int blocks, int columns) implements Exchange {
  static List<ColumnSummary> summarise(RowSet rows, List<ColumnVersion> columns) {
    var profiler = new ColumnProfiler(CellCounts.buckets(rows), columns.size());
    List<ColumnVersion> buckets =
        rows.engine()
            .exchange(profiler, Stream.concat(Stream.of(rows.live()), columns.stream()).toList());
    return rows.engine().aggregate(new Total(), buckets);
  }

  @Override
  public int outputs() {
    return 1;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    BitSet rows = BitVector.copyTrueRows(block.input(0));
    var shuffleBlocks = new HashMap<Integer, List<Vector>>();
    for (Vector column : block.inputs().subList(1, columns + 1)) {
      Interruption.check();
      List<CellCounts> parts = CellCounts.of(column, rows).partition(blocks);
      for (int bucket = 0; bucket < blocks; bucket++) {
        shuffleBlocks
            .computeIfAbsent(bucket, unused -> new ArrayList<>())
            .addAll(parts.get(bucket).vectors());
      }
    }
    return shuffleBlocks;
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> shuffleBlocks) {
    return List.of(
        new ObjectVector(
            IntStream.range(0, columns)
                .mapToObj(
                    column ->
                        ColumnSummary.of(CellCounts.gather(shuffleBlocks, 2 * column).distinct()))
                .toArray()));
  }

  private record Total() implements Aggregation<List<ColumnSummary>> {
    @Override
    public List<ColumnSummary> empty() {
      return List.of();
    }

    @Override
    public List<ColumnSummary> add(List<ColumnSummary> state, Block bucket) {
      Vector summaries = bucket.input(0);
      return merge(
          state,
          IntStream.range(0, summaries.size())
              .mapToObj(column -> (ColumnSummary) requireNonNull(summaries.get(column)))
              .toList());
    }

    @Override
    public List<ColumnSummary> merge(List<ColumnSummary> earlier, List<ColumnSummary> later) {
      if (earlier.isEmpty() || later.isEmpty()) {
        return earlier.isEmpty() ? later : earlier;
      }
      return IntStream.range(0, earlier.size())
          .mapToObj(column -> earlier.get(column).plus(later.get(column)))
          .toList();
    }
  }
}
