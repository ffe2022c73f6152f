package dev.irefine.analysis.clustering;

import java.util.List;
import java.util.Map;

/**
 * The merges that are safe without a person's review, and the values to leave alone.
 *
 * @param merges for each target value, the rarer values that become it. No value is both a source
 *     and a target, and each source is a direct neighbour of its target.
 * @param left the values that are not merged, although a more frequent one is like them
 */
public record MergePlan(Map<String, List<String>> merges, List<Left> left) {
  /** The most values that clusters may list and still be merged, since the step lists them all. */
  public static final int MAX_VALUES = 100_000;

  /**
   * Plans from the most frequent value down.
   *
   * @param clusters with all their members
   * @param approximate whether the method also finds alike values that are different things
   */
  public static MergePlan of(List<Cluster> clusters, boolean approximate) {
    return new MergePlanner(approximate).plan(clusters);
  }

  /** A value that stays, the value that it is like, and why it does not become that one. */
  public record Left(Cluster.Member value, Cluster.Member like, Reason reason) {}

  /** Why one value does not become another. */
  public enum Reason {
    NOTHING_COMPARED("the method finds nothing to compare in them"),
    OTHER_CODE("their numbers or codes differ"),
    NOT_RARE("it is not rare enough to be a misspelling"),
    TOO_DIFFERENT("their spellings differ too much"),
    AMBIGUOUS("it is just as near to another value"),
    TARGET_MERGED("that value was itself merged into another");

    private final String clause;

    Reason(String clause) {
      this.clause = clause;
    }

    public String clause() {
      return clause;
    }
  }
}
