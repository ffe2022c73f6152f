package dev.irefine.engine.spark;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.Vector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * Reads one block of any version inside a task, from the cache or else by computing it.
 *
 * <p>It uses Spark's block manager directly, for two things that {@code RDD.iterator} cannot do:
 * store several versions from one computation, and walk back to the nearest stored ancestor without
 * recursion.
 */
final class BlockReader implements Block {

  static final StorageLevel LEVEL = StorageLevel.MEMORY_AND_DISK();

  private final int index;
  private final List<Vector> inputs;
  private @Nullable Throwable failedRead;

  private BlockReader(int index, List<Vector> inputs) {
    this.index = index;
    this.inputs = inputs;
  }

  /** Loads one block of each version, and applies {@code work} to them. */
  static <R> R visit(List<ColumnVersion> versions, int index, Function<Block, R> work) {
    Interruption.check();
    List<Vector> inputs = versions.stream().map(version -> load(version, index)).toList();
    return new BlockReader(index, inputs).run(work);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public List<Vector> inputs() {
    return inputs;
  }

  @Override
  public Vector read(ColumnVersion version, int block) {
    requireEveryRead();
    try {
      return load(version, block);
    } catch (Throwable failure) {
      failedRead = failure;
      throw failure;
    }
  }

  private <R> R run(Function<Block, R> work) {
    R result = work.apply(this);
    requireEveryRead();
    return result;
  }

  /**
   * Rethrows a failed read. An expression turns any exception into an error cell, which would hide
   * a failure of Spark as bad data.
   */
  private void requireEveryRead() {
    if (failedRead != null) {
      throw ExceptionUtils.asRuntimeException(failedRead);
    }
  }

  /**
   * Gets a block from the cache, or computes it and any missing ancestors. The walk is depth-first
   * with an explicit stack, so a long history cannot overflow the thread's stack.
   */
  static Vector load(ColumnVersion wanted, int index) {
    var waiting = new ArrayDeque<Frame>();
    ColumnVersion next = wanted;
    while (true) {
      Vector found = cached(next, index);
      if (found == null) {
        waiting.push(new Frame(next, next.derivation(), new ArrayList<>()));
      } else if (waiting.isEmpty()) {
        return found;
      } else {
        waiting.element().inputs.add(found);
      }
      while (waiting.element().isReady()) {
        Vector computed = waiting.pop().compute(index);
        if (waiting.isEmpty()) {
          return computed;
        }
        waiting.element().inputs.add(computed);
      }
      next = waiting.element().nextInput();
    }
  }

  static void store(List<Integer> rdds, int index, List<Vector> vectors) {
    for (int output = 0; output < rdds.size(); output++) {
      BlockStore.put(
          new RDDBlockId(rdds.get(output), index), new CachedVector(vectors.get(output)), LEVEL);
    }
  }

  private static @Nullable Vector cached(ColumnVersion version, int index) {
    var stored = (CachedVector) BlockStore.get(new RDDBlockId(version.rdd(), index));
    return stored == null ? null : stored.vector();
  }

  private record Frame(ColumnVersion version, Derivation derivation, List<Vector> inputs) {
    boolean isReady() {
      return inputs.size() == derivation.inputs().size();
    }

    ColumnVersion nextInput() {
      return derivation.inputs().get(inputs.size());
    }

    Vector compute(int index) {
      Interruption.check();
      if (derivation.function() instanceof Shuffle) {
        throw new LostBlock(version, index);
      }
      List<Vector> outputs = new BlockReader(index, inputs).run(derivation.function()::compute);
      store(derivation.rdds(), index, outputs);
      return outputs.get(version.output());
    }
  }
}
