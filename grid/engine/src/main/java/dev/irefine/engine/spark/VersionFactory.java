package dev.irefine.engine.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.util.CallSite;

/** Creates the persisted RDDs of new column versions, and registers how tasks can compute them. */
record VersionFactory(SparkContext spark, JobRunner jobs) {
  VersionCache.Entry define(
      VersionCache.Key key, BlockFunction function, List<ColumnVersion> inputs) {
    jobs.requireRunning();
    // Without a call site, Spark takes a stack trace for each RDD and each job.
    spark.setCallSite(new CallSite("IRefine", ""));
    var versions = new ArrayList<ColumnVersion>();
    var rdds = new ArrayList<RDD<CachedVector>>();
    for (int i = 0; i < function.outputs(); i++) {
      int output = i;
      TaskRdd.Task<CachedVector> read =
          block ->
              List.of(new CachedVector(BlockReader.load(versions.get(output), block))).iterator();
      rdds.add(new TaskRdd<>(spark, key.blocks(), read).persist(BlockReader.LEVEL));
    }
    List<Integer> ids = rdds.stream().map(RDD::id).toList();
    var derivation = new Derivation(function, List.copyOf(inputs), ids);
    long number = Derivations.register(derivation);
    Object keepAlive = List.of(derivation, rdds);
    for (int output = 0; output < ids.size(); output++) {
      int root = inputs.isEmpty() ? ids.get(output) : inputs.get(0).root();
      versions.add(
          new ColumnVersion(ids.get(output), output, key.blocks(), root, number, keepAlive));
    }
    return new VersionCache.Entry(key, List.copyOf(versions), function.otherInputs(), rdds);
  }
}
