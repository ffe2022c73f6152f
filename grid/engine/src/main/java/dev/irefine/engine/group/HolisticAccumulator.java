package dev.irefine.engine.group;

import com.google.common.primitives.Doubles;
import dev.irefine.engine.rows.CanonicalKeys;
import dev.irefine.engine.rows.Grouping;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.math3.util.KthSelector;

/**
 * The aggregates that no small state can stand for. They see each group whole, so a group's one
 * state is already its result. {@link LargeGroups} takes over where a group would not fit.
 *
 * @param function {@code MEDIAN}, {@code DISTINCT} or {@code COMMONEST}
 * @param column its name, for a refusal
 */
record HolisticAccumulator(AggregateFunction function, String column) implements Accumulator {
  @Override
  public boolean isHolistic() {
    return true;
  }

  @Override
  public List<Vector> partial(Grouping rows, List<Vector> inputs) {
    Vector cells = inputs.get(0);
    BitSet filled = Vectors.filledRows(cells);
    if (function == AggregateFunction.MEDIAN) {
      return List.of(medians(rows, NumberVector.of(cells), filled));
    }
    Grouping values = Grouping.of(CanonicalKeys.of(inputs), filled);
    return List.of(
        function.counts()
            ? distinctCounts(rows, values, filled)
            : cells.take(commonestRows(rows, values, filled)));
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    return states.get(0);
  }

  private static Vector distinctCounts(Grouping rows, Grouping values, BitSet filled) {
    int[][] valuesOfGroup = rows.split(values.groups(), filled);
    var counts = new long[rows.count()];
    var lastGroupOfValue = new int[values.count()];
    Arrays.fill(lastGroupOfValue, Vector.NO_ROW);
    for (int group = 0; group < counts.length; group++) {
      for (int value : valuesOfGroup[group]) {
        if (lastGroupOfValue[value] != group) {
          lastGroupOfValue[value] = group;
          counts[group]++;
        }
      }
    }
    return new NumberVector(counts);
  }

  private static int[] commonestRows(Grouping rows, Grouping values, BitSet filled) {
    var counts = new int[values.count()];
    return Arrays.stream(rows.rowsAmong(filled))
        .mapToInt(own -> commonest(own, values.groups(), counts))
        .toArray();
  }

  /** The first of the rows whose value has the highest count. The counts start and end at zero. */
  private static int commonest(int[] rows, int[] valueOfRow, int[] counts) {
    for (int row : rows) {
      counts[valueOfRow[row]]++;
    }
    int commonest = Vector.NO_ROW;
    int most = 0;
    for (int row : rows) {
      if (counts[valueOfRow[row]] > most) {
        most = counts[valueOfRow[row]];
        commonest = row;
      }
      counts[valueOfRow[row]] = 0;
    }
    return commonest;
  }

  private Vector medians(Grouping rows, NumberVector numbers, BitSet filled) {
    int[] groups = rows.groups();
    int[] sizes = rows.sizesAmong(filled);
    double[][] values = Arrays.stream(sizes).mapToObj(double[]::new).toArray(double[][]::new);
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] != Vector.NO_ROW && filled.get(row)) {
        values[groups[row]][--sizes[groups[row]]] = numbers.doubleAt(row);
      }
    }
    return NumberVector.ofDoubles(Arrays.stream(values).mapToDouble(this::median).toArray());
  }

  /** NaN if there are no values. Reorders them. */
  private double median(double[] values) {
    if (values.length == 0) {
      return Double.NaN;
    }
    int upper = values.length / 2;
    var middle = new DecimalSums(1);
    middle.add(0, new KthSelector().select(values, null, upper));
    // Selecting has moved the lower half of the values to the front.
    middle.add(0, Doubles.max(Arrays.copyOf(values, (values.length + 1) / 2)));
    return SumAccumulator.finite(middle.mean(0), column);
  }
}
