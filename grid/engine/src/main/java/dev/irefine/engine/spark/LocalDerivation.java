package dev.irefine.engine.spark;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import java.io.Serial;
import java.io.Serializable;
import java.lang.ref.Cleaner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/**
 * A derivation with no Spark lineage, for tasks in the kernel's own JVM. It is serialized as a
 * number, which a task resolves to the very same object. So a job costs the same however long the
 * history is.
 */
final class LocalDerivation implements Derivation {
  private static final long serialVersionUID = 1;

  /**
   * Storing smaller outputs of a cheap function in Spark would cost more than most uses of them.
   */
  private static final long SMALL_BYTES = 64 << 10;

  private static final Cleaner CLEANER = Cleaner.create();
  private static final Cache<Integer, LocalDerivation> BY_FIRST_RDD =
      CacheBuilder.newBuilder().weakValues().build();

  /** A {@link BlockFunction} or an {@link Exchange}. */
  private final Serializable function;

  private final List<ColumnVersion> inputs;
  private final LocalBlocks blocks;

  private LocalDerivation(Serializable function, List<ColumnVersion> inputs, LocalBlocks blocks) {
    this.function = function;
    this.inputs = List.copyOf(inputs);
    this.blocks = blocks;
  }

  static LocalDerivation of(
      SparkContext spark, Serializable function, List<ColumnVersion> inputs, int outputs) {
    // Local tasks are not sent the function, so only this lets tests catch one that would fail on
    // a cluster.
    assert SerializationUtils.serialize(function).length > 0;
    var blocks = new LocalBlocks(spark, outputs);
    var derivation = new LocalDerivation(function, inputs, blocks);
    CLEANER.register(derivation, () -> blocks.release(/* waits= */ false));
    BY_FIRST_RDD.put(derivation.rdd(0), derivation);
    return derivation;
  }

  Serializable function() {
    return function;
  }

  List<ColumnVersion> inputs() {
    return inputs;
  }

  /**
   * Computes any missing ancestors too. The walk is depth-first with an explicit stack, so a long
   * history cannot overflow the thread's stack.
   */
  @Override
  public Vector read(int output, int block) {
    var waiting = new ArrayDeque<Frame>();
    Frame next = new Frame(this, output);
    while (true) {
      Vector found = next.derivation.blocks.find(next.output, block);
      if (found == null) {
        waiting.push(next);
      } else if (waiting.isEmpty()) {
        return found;
      } else {
        waiting.element().add(found);
      }
      while (waiting.element().isReady()) {
        Vector computed = waiting.pop().compute(block);
        if (waiting.isEmpty()) {
          return computed;
        }
        waiting.element().add(computed);
      }
      next = waiting.element().nextInput();
    }
  }

  @Override
  public @Nullable Vector inMemory(int output, int block) {
    return blocks.inMemory(output, block);
  }

  void store(int block, List<Vector> outputs) {
    blocks.store(block, outputs);
  }

  @Override
  public int rdd(int output) {
    return blocks.rdd(output);
  }

  @Override
  public int outputsPerRdd() {
    return 1;
  }

  @Override
  public void release(boolean waits) {
    blocks.release(waits);
  }

  @Serial
  private Object writeReplace() {
    return new Handle(rdd(0));
  }

  private record Handle(int firstRdd) implements Serializable {
    @Serial
    private Object readResolve() {
      return requireNonNull(BY_FIRST_RDD.getIfPresent(firstRdd), "The version is gone");
    }
  }

  /** A missing block, and those of its inputs that have been found. */
  private record Frame(
      LocalDerivation derivation, int output, List<Vector> inputs, VectorBudget budget) {
    Frame(LocalDerivation derivation, int output) {
      this(derivation, output, new ArrayList<>(), new VectorBudget());
    }

    void add(Vector input) {
      inputs.add(budget.admit(input));
    }

    boolean isReady() {
      return derivation.function instanceof Exchange || inputs.size() == derivation.inputs.size();
    }

    Frame nextInput() {
      ColumnVersion input = derivation.inputs.get(inputs.size());
      return new Frame((LocalDerivation) input.derivation(), input.output());
    }

    Vector compute(int block) {
      Interruption.check();
      if (!(derivation.function instanceof BlockFunction function)) {
        throw new ReleasedExchange(derivation);
      }
      List<Vector> outputs = BlockReader.apply(block, inputs, function::compute);
      if (!function.isCheap()) {
        derivation.store(block, outputs);
      } else if (outputs.stream().mapToLong(Vector::bytes).sum() <= SMALL_BYTES) {
        derivation.blocks.hold(block, outputs);
      } else if (!passesOn(outputs)) {
        derivation.store(block, outputs);
      }
      return outputs.get(output);
    }

    /** Storing an input again would count its bytes twice, and write them to disk twice. */
    private boolean passesOn(List<Vector> outputs) {
      return outputs.stream().allMatch(made -> inputs.stream().anyMatch(input -> input == made));
    }
  }
}
