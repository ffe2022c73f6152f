package dev.irefine.analysis.duplicates;

import static java.util.Objects.requireNonNull;

import dev.irefine.model.error.Interruption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the groups in one component. As Kruskal's algorithm does, it takes pairs from the strongest
 * down. But it joins two groups only if {@link GroupEvidence} favours that, and no verdict forbids
 * it.
 */
final class Agglomeration {
  /** The weakest pair whose groups are weighed. The other rows of a group can make up for much. */
  private static final double LEAST_WEIGHT = -10;

  /** A pair that was turned down is tried again, since its groups may have grown. */
  private static final int MAX_PASSES = 3;

  private final Scorer scorer;
  private final GroupEvidence evidence;
  private final Map<Long, ComparedRow> rows = new HashMap<>();
  private final Map<Long, Group> groups = new HashMap<>();
  private final List<RowPair> decisions = new ArrayList<>();

  /**
   * @param verdicts those of the whole table
   */
  Agglomeration(
      List<ComparedRow> component,
      Scorer scorer,
      CandidatePairs candidates,
      List<RowPair> verdicts) {
    this.scorer = scorer;
    this.evidence = new GroupEvidence(scorer);
    for (ComparedRow row : component) {
      rows.put(row.index(), row);
      groups.put(row.index(), new Group(row));
    }
    verdicts.stream()
        .filter(verdict -> rows.containsKey(verdict.first()) && rows.containsKey(verdict.second()))
        .forEach(this::obey);
    List<RowPair> pairs = pairs(component, candidates);
    boolean hasJoined = true;
    for (int pass = 1; hasJoined; pass++) {
      hasJoined = pass(pairs, pass == MAX_PASSES);
    }
  }

  /** The lowest index in a row's group. */
  long groupOf(ComparedRow row) {
    return group(row.index()).lowest;
  }

  /** The pairs that joined two groups, and the strongest pair between groups that stayed apart. */
  List<RowPair> decisions() {
    return decisions;
  }

  private void obey(RowPair verdict) {
    decisions.add(verdict);
    if (verdict.isMatch()) {
      join(group(verdict.first()), group(verdict.second()));
    } else {
      group(verdict.first()).forbidden.add(verdict.second());
      group(verdict.second()).forbidden.add(verdict.first());
    }
  }

  private List<RowPair> pairs(List<ComparedRow> component, CandidatePairs candidates) {
    var pairs = new LinkedHashSet<RowPair>();
    candidates.forEachInComponent(
        component.stream().sorted(ComparedRow.BY_HASH).toList(),
        (a, b) -> {
          if (component.size() <= GroupEvidence.WITNESSES
              || evidence.hasCompared(a, b)
              || scorer.mayReach(a, b, LEAST_WEIGHT)) {
            pairs.add(
                new RowPair(
                    Math.min(a.index(), b.index()),
                    Math.max(a.index(), b.index()),
                    scorer.weight(evidence.compare(a, b))));
          }
        });
    return pairs.stream()
        .filter(pair -> pair.weight() >= LEAST_WEIGHT)
        .sorted(Comparator.comparingDouble(RowPair::weight).reversed())
        .toList();
  }

  /** Returns whether another pass is needed. The last pass records the pairs that it turns down. */
  private boolean pass(List<RowPair> pairs, boolean isLast) {
    int joinedBefore = decisions.size();
    var refused = new LinkedHashMap<Set<Group>, RowPair>();
    for (RowPair pair : pairs) {
      Interruption.check();
      Group one = group(pair.first());
      Group other = group(pair.second());
      if (one.equals(other) || isForbidden(one, other) || refused.containsKey(Set.of(one, other))) {
        continue;
      }
      double weight = evidence.weight(witnesses(pair.first()), witnesses(pair.second()));
      var decision = new RowPair(pair.first(), pair.second(), weight);
      if (decision.isMatch()) {
        join(one, other);
        decisions.add(decision);
      } else {
        refused.put(Set.of(one, other), decision);
      }
    }
    if (!isLast && !refused.isEmpty() && decisions.size() > joinedBefore) {
      return true;
    }
    refused.values().stream()
        .filter(pair -> !group(pair.first()).equals(group(pair.second())))
        .forEach(decisions::add);
    return false;
  }

  private boolean isForbidden(Group one, Group other) {
    return one.forbidden.stream().anyMatch(index -> group(index).equals(other));
  }

  /** A row, and then the rows that joined its group first, which are the surest. */
  private List<ComparedRow> witnesses(long index) {
    Stream<ComparedRow> others = group(index).members.stream().filter(row -> row.index() != index);
    return Stream.concat(Stream.of(requireNonNull(rows.get(index))), others)
        .limit(GroupEvidence.WITNESSES)
        .toList();
  }

  /** Moves the smaller group into the larger, so that no row moves more than log n times. */
  private void join(Group one, Group other) {
    if (one.members.size() < other.members.size()) {
      join(other, one);
    } else if (!one.equals(other)) {
      one.members.addAll(other.members);
      one.forbidden.addAll(other.forbidden);
      one.lowest = Math.min(one.lowest, other.lowest);
      other.members.forEach(row -> groups.put(row.index(), one));
    }
  }

  private Group group(long index) {
    return requireNonNull(groups.get(index));
  }

  private static final class Group {
    private final List<ComparedRow> members = new ArrayList<>();

    /** The indexes of the rows that verdicts keep out. */
    private final List<Long> forbidden = new ArrayList<>();

    private long lowest;

    Group(ComparedRow row) {
      members.add(row);
      lowest = row.index();
    }
  }
}
