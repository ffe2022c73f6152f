package dev.irefine.analysis.clustering;

import dev.irefine.engine.index.TopK;
import dev.irefine.model.text.Whitespace;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;

/**
 * Two or more values that a method takes to be alike.
 *
 * @param members the most frequent first; of a huge cluster, only the leading ones
 * @param size how many values it has in all
 * @param rows how many rows hold them
 * @param emptyKey whether the values share only an empty key, as values that are all punctuation do
 */
public record Cluster(List<Member> members, long size, long rows, boolean emptyKey)
    implements Serializable {
  /** A total order, so that no listing depends on which block found a cluster. */
  static final Comparator<Cluster> LARGEST_FIRST =
      Comparator.comparingLong(Cluster::size)
          .thenComparingLong(Cluster::rows)
          .reversed()
          .thenComparing(Cluster::members, Cluster::compareMembers);

  /** A cluster of these members, of which it lists at most {@code listed}. */
  static Cluster of(Stream<Member> members, int listed, boolean emptyKey) {
    var top = new TopK<>(listed, Member.MOST_FREQUENT_FIRST);
    var counts = new LongSummaryStatistics();
    members.forEach(
        member -> {
          top.offer(member);
          counts.accept(member.count);
        });
    return new Cluster(top.toList(), counts.getCount(), counts.getSum(), emptyKey);
  }

  private static int compareMembers(List<Member> left, List<Member> right) {
    return Arrays.compare(
        left.toArray(Member[]::new), right.toArray(Member[]::new), Member.MOST_FREQUENT_FIRST);
  }

  /**
   * One value of a cluster.
   *
   * @param count the rows that hold the value
   * @param central whether the cluster is exactly this value and all that are like it. With nearest
   *     neighbours, a member that has other neighbours than these is not central.
   */
  public record Member(String value, long count, boolean central) implements Serializable {
    /**
     * In a tie, a value with no white space at its ends comes first, since a merge keeps the first.
     */
    static final Comparator<Member> MOST_FREQUENT_FIRST =
        Comparator.comparingLong(Member::count)
            .reversed()
            .thenComparing(Member::isPadded)
            .thenComparing(Member::value);

    private boolean isPadded() {
      return Whitespace.trim(value).length() < value.length();
    }
  }
}
