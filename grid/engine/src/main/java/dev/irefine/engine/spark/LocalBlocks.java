package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.spark.SparkContext;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * The stored blocks of a {@link LocalDerivation}. Each output has an RDD's id, and its vectors are
 * in Spark's block manager under that id.
 */
final class LocalBlocks {
  private static final StorageLevel LEVEL = StorageLevel.MEMORY_AND_DISK();

  private final SparkContext spark;
  private final int[] rdds;
  private final Map<Integer, SoftReference<List<Vector>>> held = new ConcurrentHashMap<>();
  private final AtomicBoolean hasBlocksInSpark = new AtomicBoolean();

  LocalBlocks(SparkContext spark, int outputs) {
    this.spark = spark;
    this.rdds = IntStream.generate(() -> LocalSpark.newRddId(spark)).limit(outputs).toArray();
  }

  int rdd(int output) {
    return rdds[output];
  }

  /** Stores the outputs in Spark, which moves them to disk when memory is short. */
  void store(int block, List<Vector> outputs) {
    for (int output = 0; output < rdds.length; output++) {
      Vector vector = outputs.get(output);
      LocalSpark.put(new RDDBlockId(rdds[output], block), vector, vector.heapBytes(), LEVEL);
      hasBlocksInSpark.set(true);
    }
  }

  /** Keeps the outputs outside Spark's store, and forgets them when memory is short. */
  void hold(int block, List<Vector> outputs) {
    held.put(block, new SoftReference<>(outputs));
  }

  /** From memory or from disk. */
  @Nullable Vector find(int output, int block) {
    Vector found = inMemory(output, block);
    return found != null ? found : (Vector) LocalSpark.get(new RDDBlockId(rdds[output], block));
  }

  @Nullable Vector inMemory(int output, int block) {
    SoftReference<List<Vector>> reference = held.get(block);
    if (reference == null) {
      return (Vector) LocalSpark.inMemory(new RDDBlockId(rdds[output], block));
    }
    List<Vector> outputs = reference.get();
    return outputs == null ? null : outputs.get(output);
  }

  /** See {@link Derivation#release}. */
  void release(boolean waits) {
    held.clear();
    if (waits) {
      removeFromSpark();
    } else if (hasBlocksInSpark.getAndSet(false)) {
      JobRunner.inBackground(this::removeFromSpark);
    }
  }

  private void removeFromSpark() {
    if (!spark.isStopped()) {
      Arrays.stream(rdds).forEach(LocalSpark::remove);
    }
  }
}
