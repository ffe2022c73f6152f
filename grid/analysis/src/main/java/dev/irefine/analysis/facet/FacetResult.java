package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.ColumnVersion;
import java.util.List;

/**
 * A facet with its counts.
 *
 * @param recomputed false if the counts came from the cache
 * @param scale 1, or the rows that each sampled row stands for
 * @param versions what the counts were read from, to be retained while the facet is shown
 */
public record FacetResult(
    Facet facet,
    FacetCounts counts,
    boolean recomputed,
    double scale,
    List<ColumnVersion> versions) {

  public boolean estimated() {
    return scale != 1;
  }

  /** A count from the sample, scaled up to the whole table. */
  public long scaled(long count) {
    return Math.round(count * scale);
  }
}
