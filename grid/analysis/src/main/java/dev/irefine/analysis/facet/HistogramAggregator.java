package dev.irefine.analysis.facet;

import dev.irefine.analysis.facet.Scale.Kind;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Records;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows of each {@link Kind}, and then the values in each bin. Its inputs are a mask for
 * each kind, and the values.
 */
record HistogramAggregator(Scale scale, Axis axis) implements CounterAggregator {
  private static final int KINDS = Kind.values().length;

  /** In records mode a kind is counted once a record, by marking only the record's first row. */
  static FacetAggregation<long[]> of(FacetValues values, Scale scale) {
    GridState grid = values.grid();
    var inputs = new ArrayList<ColumnVersion>();
    for (Kind kind : Kind.values()) {
      ColumnVersion rows = values.whereAny(new OfKind(scale, kind));
      if (values.mode() == Mode.RECORDS) {
        Records records = Records.of(grid);
        rows = Masks.and(grid.engine(), records.containing(rows), records.starts());
      }
      inputs.add(rows);
    }
    inputs.add(values.first());
    Axis axis = Axis.of(grid.rows(), values.first(), scale);
    return new FacetAggregation<>(
        new HistogramAggregator(scale, axis),
        inputs,
        (counts, rows) ->
            new FacetCounts.Histogram(
                counts[0],
                counts[1],
                counts[2],
                counts[3],
                axis,
                Arrays.stream(counts).skip(KINDS).boxed().toList()));
  }

  @Override
  public long[] empty() {
    return new long[KINDS + axis.bins()];
  }

  @Override
  public long[] add(long[] counts, List<Vector> inputs, BitSet rows) {
    for (int kind = 0; kind < KINDS; kind++) {
      BitSet ofKind = BitVector.copyTrueRows(inputs.get(kind));
      ofKind.and(rows);
      counts[kind] += ofKind.cardinality();
    }
    Vectors.forEachCount(
        inputs.get(KINDS),
        rows,
        (value, times) ->
            scale.forEachPosition(
                value, position -> counts[KINDS + axis.binOf(position)] += times));
    return counts;
  }

  private record OfKind(Scale scale, Kind kind) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return scale.kind(cell) == kind;
    }
  }
}
