package dev.irefine.engine.group;

import com.google.common.primitives.Doubles;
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
    int[][] rowsOfGroup = rows.rowsAmong(filled);
    if (function == AggregateFunction.MEDIAN) {
      NumberVector numbers = NumberVector.of(cells);
      return List.of(
          NumberVector.ofDoubles(
              Arrays.stream(rowsOfGroup).mapToDouble(own -> median(numbers, own)).toArray()));
    }
    Grouping values = Grouping.of(inputs, filled);
    var distinct = new long[rows.count()];
    var commonest = new int[rows.count()];
    var counts = new int[values.count()];
    for (int group = 0; group < rowsOfGroup.length; group++) {
      for (int row : rowsOfGroup[group]) {
        distinct[group] += counts[values.groups()[row]]++ == 0 ? 1 : 0;
      }
      commonest[group] = takeCommonest(rowsOfGroup[group], values.groups(), counts);
    }
    return List.of(function.counts() ? new NumberVector(distinct) : cells.take(commonest));
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    return states.get(0);
  }

  /** The first of the rows whose value has the highest count. Sets the counts back to zero. */
  private static int takeCommonest(int[] rows, int[] valueOfRow, int[] counts) {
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

  /** NaN if there are no rows. */
  private double median(NumberVector numbers, int[] rows) {
    if (rows.length == 0) {
      return Double.NaN;
    }
    var values = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      values[i] = numbers.doubleAt(rows[i]);
    }
    int upper = values.length / 2;
    var middle = new DecimalSums(1);
    middle.add(0, new KthSelector().select(values, null, upper));
    // Selecting has moved the lower half of the values to the front.
    middle.add(0, Doubles.max(Arrays.copyOf(values, (values.length + 1) / 2)));
    return SumAccumulator.finite(middle.quotient(0, 2), column);
  }
}
