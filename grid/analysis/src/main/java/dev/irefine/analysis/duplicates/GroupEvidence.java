package dev.irefine.analysis.duplicates;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The odds that two groups of rows are the same thing, from all that the groups know. This is the
 * guard against chains. A row with only a name matches two namesakes, but once it has joined one of
 * them, their different birthdays keep the other out. It also finds what no single pair shows, as
 * when one row of a group has the surname and another has the email address.
 */
final class GroupEvidence {
  /** How many rows speak for a group. */
  static final int WITNESSES = 5;

  private final Scorer scorer;
  private final Map<List<ComparedRow>, Comparison> comparisons = new HashMap<>();

  GroupEvidence(Scorer scorer) {
    this.scorer = scorer;
  }

  Comparison compare(ComparedRow a, ComparedRow b) {
    return comparisons.computeIfAbsent(key(a, b), unused -> Comparison.of(a, b));
  }

  boolean hasCompared(ComparedRow a, ComparedRow b) {
    return comparisons.containsKey(key(a, b));
  }

  /** The weight that a few rows of each group give. */
  double weight(List<ComparedRow> left, List<ComparedRow> right) {
    var pairs = new ArrayList<Comparison>();
    left.forEach(a -> right.forEach(b -> pairs.add(compare(a, b))));
    Comparison best = pairs.stream().reduce(Comparison::best).orElseThrow();
    double weight = scorer.prior();
    for (int column = 0; column < left.get(0).columns(); column++) {
      double evidence = evidence(column, pairs, best);
      // One row's different value may be an error. Several rows on both sides confirm it.
      weight +=
          evidence < 0
              ? evidence * Math.sqrt(Math.min(filled(left, column), filled(right, column)))
              : evidence;
    }
    return weight;
  }

  /** The mean of the likelihood ratios, since any of a group's values may be the true one. */
  private double evidence(int column, List<Comparison> pairs, Comparison best) {
    double ratios = 0;
    int count = 0;
    for (Comparison pair : pairs) {
      if (pair.at(column) != MatchLevel.BLANK) {
        ratios += Math.exp(Math.log(2) * scorer.weight(column, pair, best));
        count++;
      }
    }
    return count == 0 ? 0 : Scorer.log2(ratios / count);
  }

  private static List<ComparedRow> key(ComparedRow a, ComparedRow b) {
    return a.index() < b.index() ? List.of(a, b) : List.of(b, a);
  }

  private static int filled(List<ComparedRow> rows, int column) {
    return (int) rows.stream().filter(row -> !row.value(column).isBlank()).count();
  }
}
