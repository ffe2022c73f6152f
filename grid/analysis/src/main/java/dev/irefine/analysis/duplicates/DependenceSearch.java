package dev.irefine.analysis.duplicates;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the agreements that go together among pairs that are not duplicates. Without this, people
 * who share a street, a postcode and a town would be taken for duplicates on that threefold
 * evidence.
 *
 * <p>Any two columns agree together among duplicates. So the search needs <em>witnesses</em>: other
 * columns whose disagreement shows that a pair is not one. Two witnesses count only if they
 * disagree in the same pairs, which two independent typing errors would not.
 */
final class DependenceSearch {
  /** Fewer sampled pairs than this show nothing. */
  private static final int LEAST_PAIRS = 12;

  /** The least share of the agreeing pairs that two witnesses must refute. */
  private static final double LEAST_REFUTED = 0.15;

  /** Of the pairs in which one witness disagrees, the least share in which both do. */
  private static final double LEAST_OVERLAP = 0.6;

  /** How many times likelier than usual an agreement must be, to matter. */
  private static final double LEAST_LIFT = 2.5;

  /** A smaller probability is within what the noise of the sample gives. */
  private static final double LEAST_U = 0.04;

  private final PairSample sample;
  private final MatchModel model;
  private final long rows;

  /**
   * The columns in which some pair agrees. One whose values are all distinct refutes every pair.
   */
  private final List<Integer> possibleWitnesses;

  DependenceSearch(PairSample sample, MatchModel model, long rows) {
    this.rows = rows;
    this.sample = sample;
    this.model = model;
    possibleWitnesses =
        columns()
            .filter(
                column -> sample.anchors().stream().anyMatch(row -> row.value(column).count() > 1))
            .boxed()
            .toList();
  }

  /** The dependences of each column. A column depends only on those whose values repeat less. */
  List<List<ColumnModel.Dependence>> run() {
    List<List<ColumnModel.Dependence>> found =
        columns().<List<ColumnModel.Dependence>>mapToObj(column -> new ArrayList<>()).toList();
    List<Integer> order =
        columns()
            .boxed()
            .sorted(Comparator.comparingDouble(column -> u(column, MatchLevel.SAME)))
            .toList();
    for (int rank = 0; rank < order.size(); rank++) {
      int on = order.get(rank);
      for (MatchLevel given : MatchLevel.ALIKE) {
        Map<Boolean, List<PairSample.Stratum>> byCommonness =
            where(sample.strata(), on, given).stream()
                .collect(
                    groupingBy(
                        pair -> ColumnModel.Dependence.isCommon(pair.comparison().count(on), rows),
                        TreeMap::new,
                        Collectors.toList()));
        for (int column : order.subList(rank + 1, order.size())) {
          byCommonness.forEach(
              (isCommon, pairs) ->
                  found.get(column).addAll(dependences(column, on, given, isCommon, pairs)));
        }
      }
    }
    return found;
  }

  private List<ColumnModel.Dependence> dependences(
      int column, int on, MatchLevel given, boolean isCommon, List<PairSample.Stratum> pairs) {
    var found = new ArrayList<ColumnModel.Dependence>();
    for (MatchLevel agreement : MatchLevel.ALIKE) {
      double u = conditional(pairs, on, column, agreement);
      if (u >= Math.max(LEAST_U, LEAST_LIFT * u(column, agreement))) {
        found.add(
            new ColumnModel.Dependence(
                agreement, model.names().get(on), given, isCommon, Training.rounded(u)));
      }
    }
    return found;
  }

  /** The probability of an agreement among the refuted pairs, or 0 if it cannot be told. */
  private double conditional(
      List<PairSample.Stratum> pairs, int on, int column, MatchLevel agreement) {
    List<PairSample.Stratum> agreeing = where(pairs, column, agreement);
    List<Integer> witnesses =
        possibleWitnesses.stream()
            .filter(other -> other != on && other != column)
            .map(other -> Map.entry(other, refutedShare(agreeing, List.of(other))))
            .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
            .limit(2)
            .map(Map.Entry::getKey)
            .toList();
    List<PairSample.Stratum> refuted = refuted(agreeing, witnesses);
    if (witnesses.isEmpty()
        || refuted.stream().mapToLong(PairSample.Stratum::sampled).sum() < LEAST_PAIRS) {
      return 0;
    }
    double share = refutedShare(agreeing, witnesses);
    boolean isCredible =
        witnesses.size() == 1
            ? share >= LEAST_OVERLAP
            : share >= LEAST_REFUTED
                && share >= LEAST_OVERLAP * refutedShare(agreeing, witnesses.subList(0, 1));
    return isCredible
        ? total(refuted) / total(refuted(filled(pairs, List.of(column)), witnesses))
        : 0;
  }

  private static double refutedShare(List<PairSample.Stratum> pairs, List<Integer> witnesses) {
    return total(refuted(pairs, witnesses)) / (1 + total(filled(pairs, witnesses)));
  }

  private static List<PairSample.Stratum> refuted(
      List<PairSample.Stratum> pairs, List<Integer> witnesses) {
    for (int witness : witnesses) {
      pairs = where(pairs, witness, MatchLevel.DIFFERENT);
    }
    return pairs;
  }

  private static List<PairSample.Stratum> filled(
      List<PairSample.Stratum> pairs, List<Integer> columns) {
    for (int column : columns) {
      pairs =
          pairs.stream().filter(pair -> pair.comparison().at(column) != MatchLevel.BLANK).toList();
    }
    return pairs;
  }

  private static List<PairSample.Stratum> where(
      List<PairSample.Stratum> pairs, int column, MatchLevel agreement) {
    return pairs.stream().filter(pair -> pair.comparison().at(column) == agreement).toList();
  }

  private static double total(List<PairSample.Stratum> pairs) {
    return pairs.stream().mapToDouble(PairSample.Stratum::pairs).sum();
  }

  private double u(int column, MatchLevel agreement) {
    return model.columns().get(column).u().get(agreement.rank());
  }

  private IntStream columns() {
    return IntStream.range(0, model.columns().size());
  }
}
