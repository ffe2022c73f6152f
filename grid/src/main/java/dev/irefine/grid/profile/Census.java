package dev.irefine.grid.profile;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.index.CellCounts;
import dev.irefine.grid.spark.Aggregation;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Exchange;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.ObjectVector;
import dev.irefine.grid.vector.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Summarises many columns in one shuffle. Each block sends its distinct cells to buckets by hash,
 * and a bucket keeps only a {@link Summary} for each column. Its inputs are a mask, then the
 * columns.
 */
record Census(int blocks, int columns) implements Exchange {
  static List<Summary> take(RowSet rows, List<Version> columns) {
    var census = new Census(CellCounts.buckets(rows), columns.size());
    List<Version> buckets =
        rows.engine()
            .exchange(census, Stream.concat(Stream.of(rows.live()), columns.stream()).toList());
    return rows.engine().aggregate(new Total(), buckets);
  }

  @Override
  public int outputs() {
    return 1;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    BitSet rows = BitVector.copyTrueRows(block.input(0));
    var parcels = new HashMap<Integer, List<Vector>>();
    for (Vector column : block.inputs().subList(1, columns + 1)) {
      Interruption.check();
      List<CellCounts> parts = CellCounts.of(column, rows).deal(blocks);
      for (int bucket = 0; bucket < blocks; bucket++) {
        parcels
            .computeIfAbsent(bucket, unused -> new ArrayList<>())
            .addAll(parts.get(bucket).vectors());
      }
    }
    return parcels;
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> parcels) {
    return List.of(
        new ObjectVector(
            IntStream.range(0, columns)
                .mapToObj(column -> Summary.of(CellCounts.gather(parcels, 2 * column).distinct()))
                .toArray()));
  }

  private record Total() implements Aggregation<List<Summary>> {
    @Override
    public List<Summary> empty() {
      return List.of();
    }

    @Override
    public List<Summary> add(List<Summary> state, Block bucket) {
      Vector summaries = bucket.input(0);
      return merge(
          state,
          IntStream.range(0, summaries.size())
              .mapToObj(column -> (Summary) requireNonNull(summaries.get(column)))
              .toList());
    }

    @Override
    public List<Summary> merge(List<Summary> earlier, List<Summary> later) {
      if (earlier.isEmpty() || later.isEmpty()) {
        return earlier.isEmpty() ? later : earlier;
      }
      return IntStream.range(0, earlier.size())
          .mapToObj(column -> earlier.get(column).plus(later.get(column)))
          .toList();
    }
  }
}
