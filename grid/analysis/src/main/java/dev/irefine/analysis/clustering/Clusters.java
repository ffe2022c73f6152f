package dev.irefine.analysis.clustering;

import dev.irefine.engine.index.TopK;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.error.Interruption;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;

/** The clusters that a method has found, still on Spark. */
public final class Clusters {
  private final Engine engine;
  private final List<ColumnVersion> versions;
  private final Reader reader;

  Clusters(Engine engine, List<ColumnVersion> versions, Reader reader) {
    this.engine = engine;
    this.versions = versions;
    this.reader = reader;
  }

  /**
   * Brings the largest clusters to the driver.
   *
   * @param values no further cluster is listed once this many values have been
   * @param valuesEach the most values to list of one cluster
   */
  public Largest largest(int clusters, int values, int valuesEach) {
    var aggregation = new LargestClusters(reader, clusters, values, valuesEach);
    return engine.remember(aggregation, versions, () -> engine.aggregate(aggregation, versions));
  }

  /**
   * The leading clusters, the largest first.
   *
   * @param total how many clusters there are in all
   * @param values the sum of all their sizes
   */
  public record Largest(List<Cluster> clusters, long total, long values) implements Serializable {}

  /** Reads the clusters in one block. It is part of a cache key, so write it as a record. */
  interface Reader extends Serializable {
    Stream<Cluster> clusters(Block block, int valuesEach);
  }

  private record LargestClusters(Reader reader, int clusters, int values, int valuesEach)
      implements Aggregation<Largest> {
    @Override
    public Largest empty() {
      return new Largest(List.of(), 0, 0);
    }

    @Override
    public Largest add(Largest state, Block block) {
      var top = new TopK<>(clusters, Cluster.LARGEST_FIRST);
      var sizes = new LongSummaryStatistics();
      reader
          .clusters(block, valuesEach)
          .forEach(
              cluster -> {
                Interruption.check();
                top.offer(cluster);
                sizes.accept(cluster.size());
              });
      return merge(state, new Largest(top.toList(), sizes.getCount(), sizes.getSum()));
    }

    /** The cluster that crosses the limit of values is kept, which makes this associative. */
    @Override
    public Largest merge(Largest earlier, Largest later) {
      var all = new ArrayList<>(earlier.clusters);
      all.addAll(later.clusters);
      all.sort(Cluster.LARGEST_FIRST);
      int kept = 0;
      for (long listed = 0; kept < Math.min(clusters, all.size()) && listed < values; kept++) {
        listed += all.get(kept).members().size();
      }
      return new Largest(
          List.copyOf(all.subList(0, kept)),
          earlier.total + later.total,
          earlier.values + later.values);
    }
  }
}
