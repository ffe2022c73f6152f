package dev.irefine.analysis.quality;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The claim that one column determines another, with the sampled rows that go against it. */
public final class FunctionalDependency {
  private final ColumnSample key;
  private final ColumnSample target;
  private final Agreement agreement;
  private final Supplier<int[]> winners = Suppliers.memoize(this::findWinners);
  private final Supplier<Map<Integer, Deviation>> deviations = Suppliers.memoize(this::classify);

  FunctionalDependency(ColumnSample key, ColumnSample target) {
    this.key = key;
    this.target = target;
    agreement = Agreement.of(key.groups(), target.codes(), target.labels().size());
  }

  public ColumnSample key() {
    return key;
  }

  public ColumnSample target() {
    return target;
  }

  public Agreement agreement() {
    return agreement;
  }

  /** The agreement that there would be if the likely typos were corrected. */
  public Agreement agreementWithoutTypos() {
    int[] codes = target.codes().clone();
    rows(Deviation.TYPOS).forEach(row -> codes[row] = expected(row));
    return Agreement.of(key.groups(), codes, target.labels().size());
  }

  /**
   * The code of the most common value in a row's group. It is {@link ColumnSample#BLANK} in a tie,
   * and if no other row has the row's key.
   */
  public int expected(int row) {
    return winners.get()[row];
  }

  /** Whether a row holds the most common value of a group of several rows. */
  public boolean confirms(int row) {
    return expected(row) != ColumnSample.BLANK && expected(row) == target.codes()[row];
  }

  /** The rows that differ from their group's most common value in one way. */
  public List<Integer> rows(Deviation kind) {
    return deviations.get().keySet().stream().filter(row -> deviates(row, kind)).toList();
  }

  public boolean deviates(int row, Deviation kind) {
    return deviations.get().get(row) == kind;
  }

  /** The share of the disagreeing rows whose group has a majority of three to one, or 1 if none. */
  public double shareClearlyOutvoted() {
    long outvoted = 0;
    long disagreeing = 0;
    for (int[] group : key.groups()) {
      long against = Arrays.stream(group).filter(row -> deviates(row, Deviation.OTHERS)).count();
      disagreeing += against;
      outvoted +=
          against == 1 || Arrays.stream(group).filter(this::confirms).count() >= 3 * against
              ? against
              : 0;
    }
    return disagreeing == 0 ? 1 : outvoted / (double) disagreeing;
  }

  private int[] findWinners() {
    int[] codes = target.codes();
    var found = new int[codes.length];
    Arrays.fill(found, ColumnSample.BLANK);
    for (int[] group : key.groups()) {
      Multiset<Integer> votes = votes(group);
      int most = votes.entrySet().stream().mapToInt(Multiset.Entry::getCount).max().orElse(0);
      List<Integer> leaders =
          votes.elementSet().stream().filter(code -> votes.count(code) == most).toList();
      if (leaders.size() == 1) {
        Arrays.stream(group).forEach(row -> found[row] = leaders.get(0));
      }
    }
    return found;
  }

  /** Follows {@link VoteRule}, in which a row that is alone with its key wins its own group. */
  private Map<Integer, Deviation> classify() {
    int[] codes = target.codes();
    var wins = new int[target.labels().size()];
    var losses = new int[wins.length];
    for (int row = 0; row < codes.length; row++) {
      if (codes[row] != ColumnSample.BLANK && key.codes()[row] != ColumnSample.BLANK) {
        boolean won = confirms(row) || key.count(key.codes()[row]) == 1;
        wins[codes[row]] += won ? 1 : 0;
        losses[codes[row]] += !won && expected(row) != ColumnSample.BLANK ? 1 : 0;
      }
    }
    var found = new TreeMap<Integer, Deviation>();
    for (int[] group : key.groups()) {
      int winner = expected(group[0]);
      Multiset<Integer> votes = votes(group);
      for (int row : group) {
        int code = codes[row];
        if (winner != ColumnSample.BLANK && code != winner) {
          found.put(
              row,
              code == ColumnSample.BLANK
                  ? Deviation.BLANKS
                  : Deviation.of(
                      target.labelAt(row),
                      target.labels().get(winner),
                      votes.count(winner) / votes.count(code),
                      wins[code],
                      losses[code]));
        }
      }
    }
    return found;
  }

  private Multiset<Integer> votes(int[] group) {
    Multiset<Integer> votes = HashMultiset.create();
    Arrays.stream(group)
        .map(row -> target.codes()[row])
        .filter(code -> code != ColumnSample.BLANK)
        .forEach(votes::add);
    return votes;
  }
}
