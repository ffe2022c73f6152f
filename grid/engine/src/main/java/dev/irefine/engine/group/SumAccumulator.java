package dev.irefine.engine.group;

import dev.irefine.engine.rows.Grouping;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.List;

/**
 * Adds up a column of numbers and nulls. Its states are those of {@link DecimalSums}.
 *
 * @param column its name, for a refusal
 */
record SumAccumulator(Result result, String column) implements Accumulator {
  @Override
  public int width() {
    return DecimalSums.WIDTH;
  }

  @Override
  public Accumulator forStates() {
    return new SumAccumulator(Result.SUM, column);
  }

  @Override
  public List<Vector> partial(Grouping rows, List<Vector> inputs) {
    return sums(rows, inputs.get(0)).states();
  }

  @Override
  public Vector merge(Grouping entries, List<Vector> states) {
    var sums = new DecimalSums(entries.count());
    sums.addStates(entries.groups(), states);
    return results(sums, entries.count());
  }

  @Override
  public Vector complete(Grouping rows, List<Vector> inputs) {
    return results(sums(rows, inputs.get(0)), rows.count());
  }

  private static DecimalSums sums(Grouping rows, Vector cells) {
    NumberVector numbers = NumberVector.of(cells);
    int[] groups = rows.groups();
    var sums = new DecimalSums(rows.count());
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] == Vector.NO_ROW || numbers.isNull(row)) {
        continue;
      }
      if (numbers.isDouble(row)) {
        sums.add(groups[row], numbers.doubleAt(row));
      } else {
        sums.add(groups[row], numbers.longAt(row));
      }
    }
    return sums;
  }

  private Vector results(DecimalSums sums, int groups) {
    if (result == Result.WHOLE_SUM) {
      return wholes(sums, groups);
    }
    var reals = new double[groups];
    for (int group = 0; group < groups; group++) {
      reals[group] =
          sums.isEmpty(group)
              ? Double.NaN
              : finite(result == Result.MEAN ? sums.mean(group) : sums.sum(group), column);
    }
    return NumberVector.ofDoubles(reals);
  }

  private Vector wholes(DecimalSums sums, int groups) {
    var wholes = new long[groups];
    try {
      Arrays.setAll(wholes, sums::whole);
    } catch (ArithmeticException overflow) {
      throw tooLarge(column);
    }
    var filled = new int[groups];
    Arrays.setAll(filled, group -> sums.isEmpty(group) ? Vector.NO_ROW : group);
    return new NumberVector(wholes).take(filled);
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
