package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Adds up a column of numbers and nulls. A state is a count, and a sum as {@link DecimalSums} keeps
 * it.
 *
 * @param column its name, for a refusal
 */
record SumAccumulator(Result result, String column) implements Accumulator {
  @Override
  public int width() {
    return 3;
  }

  @Override
  public List<Vector> partial(Grouping rows, List<Vector> inputs) {
    NumberVector numbers = NumberVector.of(inputs.get(0));
    int[] groups = rows.groups();
    var counts = new long[rows.count()];
    var sums = new DecimalSums(rows.count());
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] != Vector.NO_ROW && !numbers.isNull(row)) {
        counts[groups[row]]++;
        if (numbers.isDouble(row)) {
          sums.add(groups[row], numbers.doubleAt(row));
        } else {
          sums.add(groups[row], numbers.longAt(row));
        }
      }
    }
    return Stream.concat(Stream.of(new NumberVector(counts)), sums.states().stream()).toList();
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    long[] counts = CountAccumulator.totals(entries, states.get(0));
    var sums = new DecimalSums(entries.count());
    sums.addStates(entries.groups(), ShuffleBlocks.from(1, states));
    return result == Result.WHOLE_SUM ? wholes(sums, counts) : reals(sums, counts);
  }

  private Vector wholes(DecimalSums sums, long[] counts) {
    var wholes = new long[counts.length];
    try {
      Arrays.setAll(wholes, sums::whole);
    } catch (ArithmeticException overflow) {
      throw tooLarge(column);
    }
    var groups = new int[counts.length];
    Arrays.setAll(groups, group -> counts[group] == 0 ? Vector.NO_ROW : group);
    return new NumberVector(wholes).take(groups);
  }

  private Vector reals(DecimalSums sums, long[] counts) {
    var reals = new double[counts.length];
    for (int group = 0; group < counts.length; group++) {
      reals[group] =
          counts[group] == 0
              ? Double.NaN
              : finite(sums.quotient(group, result == Result.MEAN ? counts[group] : 1), column);
    }
    return NumberVector.ofDoubles(reals);
  }

  static double finite(double result, String column) {
    if (!Double.isFinite(result)) {
      throw tooLarge(column);
    }
    return result;
  }

  private static Refusal tooLarge(String column) {
    return new Refusal(
        "add up \"" + column + "\"",
        "the numbers in \"%s\" add up to more than a cell can hold. Divide them first, as by 1000.0."
            .formatted(column));
  }

  /** What to make of a group's sum and count. */
  enum Result {
    /** The sum as a long, for a column of longs. */
    WHOLE_SUM,
    SUM,
    MEAN
  }
}
