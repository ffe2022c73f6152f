package dev.irefine.engine.spark;

import com.google.common.collect.Iterators;
import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import scala.jdk.javaapi.CollectionConverters;

/** Converts between column versions and the RDDs that users work with in {@code %%java}. */
public record UserJobs(Engine engine) {
  public JavaSparkContext context() {
    return JavaSparkContext.fromSparkContext(engine.spark());
  }

  /** Runs a user's code, and then cancels any job that it has left running. */
  public <T> T run(Supplier<T> code) {
    String tag = UUID.randomUUID().toString();
    SparkContext spark = engine.spark();
    spark.addJobTag(tag);
    spark.setInterruptOnCancel(true);
    try {
      return UserClasses.LOADER.around(code);
    } finally {
      spark.removeJobTag(tag);
      spark.cancelJobsWithTag(tag);
    }
  }

  /** The elements of each block's answer, in order. A task holds one block's at a time. */
  public <T> JavaRDD<T> rdd(BlockQuery<List<T>> query, List<ColumnVersion> inputs) {
    List<ColumnVersion> read = List.copyOf(inputs);
    if (!engine.spark().isLocal()) {
      // A user's own job would not restore the blocks that a dead executor took with it.
      engine.query(Block::index, read);
    }
    return engine
        .jobs()
        .<T>over(
            read,
            read.get(0).allBlocks(),
            TaskGranularity.USUAL,
            run ->
                Iterators.concat(
                    run.mapToObj(block -> BlockReader.visit(read, block, query::answer).iterator())
                        .iterator()))
        .toJavaRDD();
  }

  /**
   * Computes an RDD once, to disk, and returns its partitions for any later task to read. Spark
   * frees the disk when nothing refers to them.
   */
  public <T> List<Kept<T>> keep(JavaRDD<T> rdd) {
    rdd.persist(StorageLevel.DISK_ONLY()).count();
    return rdd.partitions().stream().map(partition -> new Kept<>(rdd.rdd(), partition)).toList();
  }

  /** One computed partition. */
  public record Kept<T>(RDD<T> rdd, Partition partition) implements Serializable {
    /**
     * Reads the stored partition, inside a task. A lost one is not recomputed, since that could
     * need a shuffle or give other rows.
     */
    public Iterator<T> elements() {
      var id = new RDDBlockId(rdd.id(), partition.index());
      var kept = SparkEnv.get().blockManager().get(id, rdd.elementClassTag());
      if (kept.isEmpty()) {
        throw new Refusal(
            "read the table",
            "rows that %%java made were lost when a Spark executor stopped. Run that cell again.");
      }
      @SuppressWarnings("unchecked") // The RDD itself stored them.
      var elements = (Iterator<T>) CollectionConverters.asJava(kept.get().data());
      return elements;
    }
  }
}
