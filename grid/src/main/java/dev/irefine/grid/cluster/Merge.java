package dev.irefine.grid.cluster;

import dev.irefine.grid.cluster.Cluster.Member;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;

/** Values that are to become one, more frequent, value. */
public record Merge(List<String> from, String to) {
  /** The most values that clusters may list and still be merged, since the step lists them all. */
  public static final int MAX_VALUES = 100_000;

  /**
   * Merges that neither chain nor fight, even where clusters overlap. From the most frequent down,
   * each value that is still free takes the free values that are like it. So none is merged twice,
   * none both gives and takes, and none goes further than the radius.
   *
   * <p>The empty string is never merged away, because a mass edit would fill the nulls with it.
   *
   * @param clusters with all their members
   */
  public static List<Merge> plan(List<Cluster> clusters) {
    var around = new TreeMap<Member, Cluster>(Member.MOST_FREQUENT_FIRST);
    for (Cluster cluster : clusters) {
      cluster.members().stream()
          .filter(Member::central)
          .forEach(member -> around.put(member, cluster));
    }
    var settled = new HashSet<String>();
    var merges = new ArrayList<Merge>();
    around.forEach(
        (centre, cluster) -> {
          if (settled.add(centre.value())) {
            List<String> free =
                cluster.members().stream()
                    .map(Member::value)
                    .filter(value -> !settled.contains(value))
                    .toList();
            settled.addAll(free);
            merges.add(
                new Merge(
                    free.stream().filter(value -> !value.isEmpty()).toList(), centre.value()));
          }
        });
    return merges.stream().filter(merge -> !merge.from.isEmpty()).toList();
  }
}
