package dev.irefine.engine.spark;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.util.KnownSizeEstimation;
import scala.Tuple2;

/**
 * An {@link Exchange} as a Spark shuffle. Its files go as soon as its blocks are stored, so a lost
 * block takes another shuffle, of only the rows that are missing.
 */
record Shuffle(Exchange exchange, List<ColumnVersion> inputs) implements BlockFunction {

  /** Stores every block that no executor has, and the one that a task has just missed. */
  static void restore(JobRunner jobs, LostBlock lost) {
    Derivation derivation = lost.version().derivation();
    List<Integer> blocks = lost.version().allBlocks();
    var missing = new BitSet();
    missing.set(lost.index());
    for (int rdd : derivation.rdds()) {
      jobs.placement().missing(rdd, blocks).forEach(missing::set);
    }
    ((Shuffle) derivation.function()).store(jobs, derivation.rdds(), missing);
  }

  /** Stores every block of its outputs, and gives those back. */
  List<ColumnVersion> storeAll(JobRunner jobs, List<ColumnVersion> outputs) {
    var all = new BitSet();
    all.set(0, exchange.blocks());
    store(jobs, outputs.stream().map(ColumnVersion::rdd).toList(), all);
    return outputs;
  }

  /**
   * Makes some of the new blocks.
   *
   * @param rdds where each output is stored
   */
  private void store(JobRunner jobs, List<Integer> rdds, BitSet wanted) {
    RDD<Tuple2<Integer, Parcel>> sent =
        jobs.over(
            inputs,
            inputs.get(0).allBlocks(),
            TaskGranularity.USUAL,
            run -> new Sender(run.iterator(), wanted));
    RDD<Object> stored =
        JavaPairRDD.fromRDD(sent, TaskRdd.anyObject(), TaskRdd.anyObject())
            // An Integer is its own hash, so each parcel goes to the partition that it names.
            .partitionBy(new HashPartitioner(exchange.blocks()))
            .mapPartitionsWithIndex(
                (block, shuffleBlocks) -> {
                  if (wanted.get(block)) {
                    BlockReader.store(rdds, block, gather(block, shuffleBlocks));
                  }
                  return Collections.emptyIterator();
                },
                true)
            // Neighbouring blocks then share an executor, and later tasks can take them in runs.
            .coalesce(jobs.placement().tasksFor(exchange.blocks(), TaskGranularity.USUAL))
            .rdd();
    try {
      jobs.attempt(stored, nothing -> {});
    } finally {
      JobRunner.inBackground(() -> stored.cleanShuffleDependencies(false));
    }
  }

  @Override
  public int outputs() {
    return exchange.outputs();
  }

  @Override
  public List<Vector> compute(Block block) {
    throw new UnsupportedOperationException("A task reports a LostBlock instead");
  }

  private List<Vector> gather(int block, Iterator<Tuple2<Integer, Parcel>> shuffleBlocks) {
    Interruption.check();
    var bySender = new TreeMap<Integer, List<Vector>>();
    shuffleBlocks.forEachRemaining(pair -> bySender.put(pair._2().sender, pair._2().vectors));
    return exchange.gather(block, List.copyOf(bySender.values()));
  }

  record Parcel(int sender, List<Vector> vectors) implements Serializable, KnownSizeEstimation {
    /** The objects around a vector's arrays, which outweigh them in a parcel of a few rows. */
    private static final int OVERHEAD = 200;

    @Override
    public long estimatedSize() {
      return vectors.stream().mapToLong(vector -> OVERHEAD + vector.bytes()).sum();
    }
  }

  /** Scatters one block at a time, so that a task never holds its whole run. */
  private final class Sender implements Iterator<Tuple2<Integer, Parcel>> {
    private final Iterator<Integer> blocks;
    private final BitSet wanted;
    private final Deque<Tuple2<Integer, Parcel>> ready = new ArrayDeque<>();

    Sender(Iterator<Integer> blocks, BitSet wanted) {
      this.blocks = blocks;
      this.wanted = wanted;
    }

    @Override
    public boolean hasNext() {
      while (ready.isEmpty() && blocks.hasNext()) {
        int sender = blocks.next();
        BlockReader.visit(inputs, sender, exchange::scatter)
            .forEach(
                (to, vectors) -> {
                  if (wanted.get(to)) {
                    ready.add(new Tuple2<>(to, new Parcel(sender, vectors)));
                  }
                });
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
