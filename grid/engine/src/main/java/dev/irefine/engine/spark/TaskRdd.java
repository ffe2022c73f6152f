package dev.irefine.engine.spark;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.Partition;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** An RDD with no Spark lineage, whose partitions come from a function of their index. */
final class TaskRdd<T> extends RDD<T> {
  private static final long serialVersionUID = 1;

  private final int partitions;
  private final Task<T> task;

  /** Used only on the driver. */
  private final transient IntFunction<List<String>> locations;

  TaskRdd(SparkContext spark, int partitions, Task<T> task) {
    this(spark, partitions, task, partition -> List.of());
  }

  /**
   * @param locations the preferred executors of each partition
   */
  TaskRdd(SparkContext spark, int partitions, Task<T> task, IntFunction<List<String>> locations) {
    super(spark, scala.collection.immutable.List$.MODULE$.empty(), anyObject());
    this.partitions = partitions;
    this.task = task;
    this.locations = locations;
  }

  static <T> ClassTag<T> anyObject() {
    return ClassTag.apply(Object.class);
  }

  @Override
  public Partition[] getPartitions() {
    return IntStream.range(0, partitions).mapToObj(Index::new).toArray(Partition[]::new);
  }

  @Override
  public Seq<String> getPreferredLocations(Partition partition) {
    return CollectionConverters.asScala(locations.apply(partition.index())).toList();
  }

  @Override
  public scala.collection.Iterator<T> compute(Partition partition, TaskContext context) {
    return CollectionConverters.asScala(task.run(partition.index()));
  }

  @FunctionalInterface
  interface Task<T> extends Serializable {
    Iterator<T> run(int partition);
  }

  private record Index(int index) implements Partition {}
}
