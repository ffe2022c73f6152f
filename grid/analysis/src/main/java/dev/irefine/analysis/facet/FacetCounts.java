package dev.irefine.analysis.facet;

import java.io.Serializable;
import java.util.List;

/**
 * The counts of one facet, in the rows that the other facets select. A new kind of facet may add
 * its own implementation.
 */
public interface FacetCounts {
  /**
   * The counts of a text facet.
   *
   * @param top the most frequent choices, in that order
   * @param distinct how many choices there are in all
   */
  record Choices(List<Choice> top, long distinct, long blank, long error) implements FacetCounts {}

  record Choice(String label, long count) implements Serializable {}

  /**
   * The counts of a number or date facet.
   *
   * @param onScale the rows, or records, with a number or date; {@code offScale} those with another
   *     type of value
   * @param bins the values in each bin of {@code axis}
   */
  record Histogram(long onScale, long offScale, long blank, long error, Axis axis, List<Long> bins)
      implements FacetCounts {}

  /** A search has nothing to count. */
  record None() implements FacetCounts {}
}
