package dev.irefine.analysis.clustering;

import dev.irefine.analysis.clustering.Cluster.Member;
import dev.irefine.analysis.clustering.MergePlan.Left;
import dev.irefine.analysis.clustering.MergePlan.Reason;
import dev.irefine.model.error.Interruption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Decides, for each value in turn, which more frequent value it can safely become. */
final class MergePlanner {
  /** A value must be at least this many times as common as its misspelling. */
  private static final int MIN_RATIO = 5;

  /** A misspelling has at most one wrong letter in so many. */
  private static final int LETTERS_PER_EDIT = 3;

  /** Only so many of a cluster's most frequent values are tried, which keeps the work linear. */
  private static final int MAX_TARGETS = 50;

  private final boolean approximate;
  private final Map<String, NumbersAndCodes> codes = new HashMap<>();
  private final IdentityHashMap<Cluster, Map<List<String>, List<Member>>> byNumbers =
      new IdentityHashMap<>();
  private final Set<String> merged = new HashSet<>();
  private final Map<String, List<String>> merges = new LinkedHashMap<>();
  private final List<Left> left = new ArrayList<>();

  MergePlanner(boolean approximate) {
    this.approximate = approximate;
  }

  MergePlan plan(List<Cluster> clusters) {
    var clusterOf = new TreeMap<Member, Cluster>(Member.MOST_FREQUENT_FIRST);
    for (Cluster cluster : clusters) {
      cluster.members().stream()
          .filter(Member::central)
          .forEach(member -> clusterOf.put(member, cluster));
    }
    clusterOf.forEach(this::place);
    return new MergePlan(merges, left);
  }

  private void place(Member value, Cluster cluster) {
    Interruption.check();
    Member mostFrequent = cluster.members().get(0);
    if (mostFrequent.value().equals(value.value())) {
      return;
    }
    List<Member> targets =
        withSameNumbers(value, cluster).stream()
            .limit(MAX_TARGETS)
            .takeWhile(target -> !target.value().equals(value.value()))
            .filter(target -> objection(value, target, cluster).isEmpty())
            .toList();
    if (targets.isEmpty()) {
      left.add(
          new Left(value, mostFrequent, objection(value, mostFrequent, cluster).orElseThrow()));
      return;
    }
    List<Member> best = approximate ? nearest(value, targets) : targets.subList(0, 1);
    if (best.size() > 1 && !isRare(best.get(1), best.get(0))) {
      left.add(new Left(value, best.get(0), Reason.AMBIGUOUS));
    } else {
      merged.add(value.value());
      merges.computeIfAbsent(best.get(0).value(), to -> new ArrayList<>()).add(value.value());
    }
  }

  /** The empty string takes no part, because a mass edit of it would fill the nulls too. */
  private Optional<Reason> objection(Member value, Member target, Cluster cluster) {
    if (cluster.emptyKey() || value.value().isEmpty() || target.value().isEmpty()) {
      return Optional.of(Reason.NOTHING_COMPARED);
    } else if (!codesOf(value).agreeWith(codesOf(target))) {
      return Optional.of(Reason.OTHER_CODE);
    } else if (approximate && !isRare(value, target)) {
      return Optional.of(Reason.NOT_RARE);
    } else if (approximate && edits(value, target) < 0) {
      return Optional.of(Reason.TOO_DIFFERENT);
    }
    return merged.contains(target.value()) ? Optional.of(Reason.TARGET_MERGED) : Optional.empty();
  }

  /**
   * The more often a value occurs, the less likely it is a typo, so the required ratio grows with
   * its count.
   */
  private static boolean isRare(Member value, Member beside) {
    return beside.count() / value.count() >= Math.max(MIN_RATIO, value.count());
  }

  private List<Member> nearest(Member value, List<Member> targets) {
    int fewest = targets.stream().mapToInt(target -> edits(value, target)).min().orElseThrow();
    return targets.stream().filter(target -> edits(value, target) == fewest).toList();
  }

  /**
   * The edit distance of the words in which they differ, or -1 if it is too great for a
   * misspelling. Shared words do not count, or a long ending would excuse a wholly different name.
   */
  private int edits(Member value, Member target) {
    String one = codesOf(value).lettersBeyond(codesOf(target));
    String other = codesOf(target).lettersBeyond(codesOf(value));
    int most = Math.max(one.length(), other.length()) / LETTERS_PER_EDIT;
    return new LevenshteinDistance(most).apply(one, other);
  }

  private List<Member> withSameNumbers(Member value, Cluster cluster) {
    return byNumbers
        .computeIfAbsent(
            cluster,
            whole ->
                whole.members().stream()
                    .collect(Collectors.groupingBy(member -> codesOf(member).numbers())))
        .getOrDefault(codesOf(value).numbers(), List.of());
  }

  private NumbersAndCodes codesOf(Member member) {
    return codes.computeIfAbsent(member.value(), NumbersAndCodes::of);
  }
}
