package dev.irefine.grid.spark;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.vector.Vector;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.rdd.ShuffledRDDPartition;
import org.apache.spark.util.KnownSizeEstimation;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/**
 * An {@link Exchange} as a Spark shuffle. A lost block is gathered again from the shuffle files.
 */
record Shuffle(Exchange exchange, RDD<Tuple2<Integer, Shuffle.Parcel>> shuffled)
    implements BlockFunction {

  static Shuffle of(Jobs jobs, List<Version> inputs, List<Integer> blocks, Exchange exchange) {
    RDD<Tuple2<Integer, Parcel>> sent =
        jobs.over(blocks, run -> new Sender(exchange, inputs, run.iterator()));
    // An Integer is its own hash, so each parcel goes to the partition that it names.
    var byBlock = new HashPartitioner(exchange.blocks());
    return new Shuffle(
        exchange,
        JavaPairRDD.fromRDD(sent, TaskRdd.anyObject(), TaskRdd.anyObject())
            .partitionBy(byBlock)
            .rdd());
  }

  /** Runs both sides under Spark's scheduler, which alone can start the sending side. */
  void storeAll(Jobs jobs, List<Integer> rdds) {
    Exchange receiver = exchange;
    jobs.collect(
        shuffled
            .toJavaRDD()
            .mapPartitionsWithIndex(
                (block, parcels) -> {
                  BlockReader.store(rdds, block, gather(receiver, block, parcels));
                  return Collections.emptyIterator();
                },
                true)
            .rdd());
  }

  @Override
  public int outputs() {
    return exchange.outputs();
  }

  @Override
  public List<Vector> compute(Block block) {
    var parcels = shuffled.compute(new ShuffledRDDPartition(block.index()), TaskContext.get());
    return gather(exchange, block.index(), CollectionConverters.asJava(parcels));
  }

  private static List<Vector> gather(
      Exchange exchange, int block, Iterator<Tuple2<Integer, Parcel>> parcels) {
    var bySender = new TreeMap<Integer, List<Vector>>();
    parcels.forEachRemaining(pair -> bySender.put(pair._2().sender, pair._2().vectors));
    return exchange.gather(block, List.copyOf(bySender.values()));
  }

  record Parcel(int sender, List<Vector> vectors) implements Serializable, KnownSizeEstimation {
    @Override
    public long estimatedSize() {
      return vectors.stream().mapToLong(Vector::bytes).sum();
    }
  }

  /** Scatters one block at a time, so that a task never holds its whole run. */
  private static final class Sender implements Iterator<Tuple2<Integer, Parcel>> {
    private final Exchange exchange;
    private final List<Version> inputs;
    private final Iterator<Integer> blocks;
    private final Deque<Tuple2<Integer, Parcel>> ready = new ArrayDeque<>();

    Sender(Exchange exchange, List<Version> inputs, Iterator<Integer> blocks) {
      this.exchange = exchange;
      this.inputs = inputs;
      this.blocks = blocks;
    }

    @Override
    public boolean hasNext() {
      while (ready.isEmpty() && blocks.hasNext()) {
        Interruption.check();
        int sender = blocks.next();
        exchange
            .scatter(BlockReader.open(inputs, sender))
            .forEach((to, vectors) -> ready.add(new Tuple2<>(to, new Parcel(sender, vectors))));
      }
      return !ready.isEmpty();
    }

    @Override
    public Tuple2<Integer, Parcel> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return ready.remove();
    }
  }
}
