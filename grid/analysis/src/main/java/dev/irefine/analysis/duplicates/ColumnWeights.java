package dev.irefine.analysis.duplicates;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One column's weights on a table of a given size, with their logarithms taken in advance. */
final class ColumnWeights {
  private static final int AGREEMENTS = MatchLevel.values().length;

  /**
   * The base-2 logarithms of the counts that {@link Comparison#rounded} gives, less the row itself.
   */
  private static final double[] OTHERS_BY_MAGNITUDE =
      IntStream.range(0, 2 * Integer.SIZE)
          .mapToDouble(i -> Scorer.log2(Math.max(1, Math.scalb(1 + i % 2 / 2.0, i / 2) - 1)))
          .toArray();

  /** By agreement, before term frequencies. */
  private final double[] plain = new double[AGREEMENTS];

  /** The highest plain weight of each agreement and those worse than it. */
  private final double[] highest = new double[AGREEMENTS];

  private final List<List<Limit>> limits = new ArrayList<>();
  private final double sameIfUnique;
  private final double rareBonus;
  private final long rows;

  ColumnWeights(ColumnModel column, List<String> names, long rows) {
    this.rows = rows;
    double best = Double.NEGATIVE_INFINITY;
    for (int i = MatchLevel.DIFFERENT.rank(); i > 0; i--) {
      plain[i] = Scorer.log2(column.m().get(i) / column.u().get(i));
      if (i == MatchLevel.DIFFERENT.rank()) {
        plain[i] = Math.min(0, plain[i]);
      }
      best = Math.max(best, plain[i]);
      highest[i] = best;
    }
    sameIfUnique = Scorer.log2(column.m().get(0) * Math.max(1, column.filled() * rows));
    rareBonus = -Scorer.log2(column.rareCoincidence());
    for (MatchLevel agreement : MatchLevel.values()) {
      limits.add(
          column.dependences().stream()
              .filter(dependence -> dependence.agreement() == agreement)
              .map(dependence -> limit(column, dependence, names))
              .toList());
    }
  }

  /** The weight, less what the columns that this one depends on have already said. */
  double weight(MatchLevel agreement, int count, Comparison others) {
    double weight = weight(agreement, count);
    for (Limit limit : limits.get(agreement.rank())) {
      if (others.at(limit.on) == limit.given
          && ColumnModel.Dependence.isCommon(others.count(limit.on), rows) == limit.isCommon) {
        weight = Math.min(weight, limit.weight);
      }
    }
    return weight;
  }

  /** A value that is nearly the same weighs no more than the same value would. */
  double weight(MatchLevel agreement, int count) {
    if (agreement == MatchLevel.SAME) {
      return same(count);
    }
    double weight = plain[agreement.rank()];
    return agreement.sharesValue() ? Math.min(weight, same(count)) : weight;
  }

  /** The most that this level, or a worse one, can weigh. */
  double bound(MatchLevel best, int count) {
    return best == MatchLevel.SAME || !best.isAlike() ? weight(best, count) : highest[best.rank()];
  }

  /** With term frequencies, u is the share of the other rows that have the value. */
  private double same(int count) {
    int magnitude = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(count);
    int half = magnitude > 0 ? count >> (magnitude - 1) & 1 : 0;
    double bonus = count < ColumnModel.RARE ? rareBonus : 0;
    return Math.max(0, sameIfUnique + bonus - OTHERS_BY_MAGNITUDE[2 * magnitude + half]);
  }

  private static Limit limit(
      ColumnModel column, ColumnModel.Dependence dependence, List<String> names) {
    double m = column.m().get(dependence.agreement().rank());
    return new Limit(
        names.indexOf(dependence.on()),
        dependence.given(),
        dependence.isCommon(),
        Math.max(0, Scorer.log2(m / dependence.u())));
  }

  /** The most that an agreement weighs if the column {@code on} agrees as {@code given}. */
  private record Limit(int on, MatchLevel given, boolean isCommon, double weight) {}
}
