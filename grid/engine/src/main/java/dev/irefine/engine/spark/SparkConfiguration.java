package dev.irefine.engine.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;

/** The settings that Spark starts with: quiet, and when local, on loopback only. */
final class SparkConfiguration {
  static final String LOOPBACK = "127.0.0.1";

  /** A task holds a block of every column, twice over when it sorts, beside Spark's own cache. */
  private static final long HEAP_PER_TASK = 256L << 20;

  private SparkConfiguration() {}

  static void keepToLoopback(SparkConf conf) {
    conf.set("spark.driver.bindAddress", LOOPBACK).set("spark.driver.host", LOOPBACK);
  }

  /**
   * The master URL, with fewer local threads than cores if the heap could not hold a task for each.
   */
  static String fitted(String master, int cores, long heap) {
    long tasks = Math.max(2, heap / HEAP_PER_TASK);
    return master.equals("local[*]") && tasks < cores ? "local[" + tasks + "]" : master;
  }

  static SparkConf of(EngineSettings settings) {
    Runtime java = Runtime.getRuntime();

    // System properties such as -Dspark.ui.enabled=true win over the defaults here.
    SparkConf conf =
        new SparkConf()
            .setMaster(fitted(settings.master(), java.availableProcessors(), java.maxMemory()))
            .setIfMissing("spark.app.name", "IRefine")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.ui.retainedJobs", "50")
            .setIfMissing("spark.ui.retainedStages", "50")
            // Every job makes a small broadcast, and each allocates a buffer of this whole size.
            .setIfMissing("spark.broadcast.blockSize", "64k")
            .setIfMissing("spark.broadcast.compress", "false")
            // Avoids the bypass-merge shuffle, which holds what it writes in memory that Spark does
            // not count.
            .setIfMissing("spark.shuffle.sort.bypassMergeThreshold", "1")

            // Many clusters choose Kryo, which cannot write Java's records.
            .set("spark.serializer", JavaSerializer.class.getName())
            // Otherwise a task that overflows its stack or heap ends the kernel.
            .setIfMissing("spark.executor.killOnFatalError.depth", "0");
    if (settings.master().startsWith("local")) {
      keepToLoopback(conf);
    }
    if (settings.isLocal()) {
      // Spark would fetch a result of over a megabyte through a socket, even within one process.
      conf.setIfMissing("spark.task.maxDirectResultSize", "32m");
    } else {
      RemoteExecutors.prepare(conf);
    }
    SparkLocalDirs.claim(conf, settings.home());
    String listeners = conf.get("spark.extraListeners", "");
    conf.set(
        "spark.extraListeners",
        ExecutorStorage.class.getName() + (listeners.isEmpty() ? "" : "," + listeners));
    return conf;
  }
}
