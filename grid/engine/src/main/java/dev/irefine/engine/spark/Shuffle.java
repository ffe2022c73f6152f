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
 * Runs an {@link Exchange} as a Spark shuffle. The shuffle's files are deleted as soon as the new
 * blocks are stored. So restoring a lost block takes another shuffle, of only the missing rows.
 */
record Shuffle(Exchange exchange, List<ColumnVersion> inputs) implements BlockFunction {

  /** Recomputes the block that a task has just missed, and every other that no executor has. */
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

  /** Computes and stores every block of the outputs, and returns the outputs. */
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
    RDD<Tuple2<Integer, ShuffleBlock>> sent =
        jobs.over(
            inputs,
            inputs.get(0).allBlocks(),
            TaskGranularity.USUAL,
            run -> new Sender(run.iterator(), wanted));
    RDD<Object> stored =
        JavaPairRDD.fromRDD(sent, TaskRdd.anyObject(), TaskRdd.anyObject())
            // An Integer is its own hash, so each shuffle block goes to the partition that its key
            // names.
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

  private List<Vector> gather(int block, Iterator<Tuple2<Integer, ShuffleBlock>> shuffleBlocks) {
    Interruption.check();
    var bySender = new TreeMap<Integer, List<Vector>>();
    shuffleBlocks.forEachRemaining(pair -> bySender.put(pair._2().sender, pair._2().vectors));
    return exchange.gather(block, List.copyOf(bySender.values()));
  }

  record ShuffleBlock(int sender, List<Vector> vectors)
      implements Serializable, KnownSizeEstimation {
    /**
     * The bytes of the objects around a vector's arrays, which dominate when there are few rows.
     */
    private static final int OVERHEAD = 200;

    @Override
    public long estimatedSize() {
      return vectors.stream().mapToLong(vector -> OVERHEAD + vector.bytes()).sum();
    }
  }

  /** Scatters one block at a time, so that a task never holds its whole run. */
  private final class Sender implements Iterator<Tuple2<Integer, ShuffleBlock>> {
    private final Iterator<Integer> blocks;
    private final BitSet wanted;
    private final Deque<Tuple2<Integer, ShuffleBlock>> ready = new ArrayDeque<>();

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
                    ready.add(new Tuple2<>(to, new ShuffleBlock(sender, vectors)));
                  }
                });
      }
      return !ready.isEmpty();
    }

    @Override
    public Tuple2<Integer, ShuffleBlock> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return ready.remove();
    }
  }
}
