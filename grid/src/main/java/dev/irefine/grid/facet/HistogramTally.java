package dev.irefine.grid.facet;

import dev.irefine.grid.facet.Scale.Kind;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Masks;
import dev.irefine.grid.state.Mode;
import dev.irefine.grid.state.Records;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows of each {@link Kind}, and then the values in each bin. Its inputs are a mask for
 * each kind, and the values.
 */
record HistogramTally(Scale scale, Axis axis) implements CounterTally {
  private static final int KINDS = Kind.values().length;

  /** In records mode a kind is counted once a record, by marking only the record's first row. */
  static Count<long[]> of(FacetValues values, Scale scale) {
    GridState grid = values.grid();
    var inputs = new ArrayList<Version>();
    for (Kind kind : Kind.values()) {
      Version rows = values.whereAny(new OfKind(scale, kind));
      if (values.mode() == Mode.RECORDS) {
        Records records = Records.of(grid);
        rows = Masks.and(grid.engine(), records.containing(rows), records.starts());
      }
      inputs.add(rows);
    }
    inputs.add(values.first());
    Axis axis = Axis.of(grid.rows(), values.first(), scale);
    return new Count<>(
        new HistogramTally(scale, axis),
        inputs,
        (counts, rows) ->
            new Counts.Histogram(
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
