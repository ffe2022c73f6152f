package dev.irefine.engine.spark;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import java.io.Serial;
import java.io.Serializable;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * A derivation with no Spark lineage, for tasks in the kernel's own JVM. It is serialized as a
 * number, which a task resolves to the very same object. So a job costs the same however long the
 * history is.
 */
final class LocalDerivation implements Derivation {
  private static final long serialVersionUID = 1;
  private static final StorageLevel LEVEL = StorageLevel.MEMORY_AND_DISK();
  private static final Cache<Integer, LocalDerivation> BY_FIRST_RDD =
      CacheBuilder.newBuilder().weakValues().build();

  /** A {@link BlockFunction} or an {@link Exchange}. */
  private final Serializable function;

  private final List<ColumnVersion> inputs;

  /**
   * An empty persisted RDD for each output. Blocks are stored under its id, so Spark deletes them
   * when it is garbage-collected.
   */
  private final List<RDD<Object>> owners;

  /**
   * By block, the one output of a function that gives masks or constants. Those are cheap to hold
   * and to compute again, and storing one in Spark would cost more than most uses of it.
   */
  private final Map<Integer, SoftReference<Vector>> small = new ConcurrentHashMap<>();

  private LocalDerivation(
      Serializable function, List<ColumnVersion> inputs, List<RDD<Object>> owners) {
    this.function = function;
    this.inputs = List.copyOf(inputs);
    this.owners = owners;
  }

  static LocalDerivation of(
      SparkContext spark, Serializable function, List<ColumnVersion> inputs, int outputs) {
    // Local tasks are not sent the function, so only this lets tests catch one that would fail on
    // a cluster.
    assert SerializationUtils.serialize(function).length > 0;
    var derivation =
        new LocalDerivation(
            function,
            inputs,
            Stream.generate(() -> TaskRdd.empty(spark).persist(LEVEL)).limit(outputs).toList());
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
      Vector found = next.derivation.stored(next.output, block);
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

  void store(int block, List<Vector> outputs) {
    // A source may be gone by the time that it is read again, and a shuffle is costly.
    boolean isRepeatable = function instanceof BlockFunction && !inputs.isEmpty();
    if (isRepeatable && outputs.size() == 1 && isSmall(outputs.get(0))) {
      small.put(block, new SoftReference<>(outputs.get(0)));
      return;
    }
    for (int output = 0; output < owners.size(); output++) {
      LocalSpark.putVector(new RDDBlockId(rdd(output), block), outputs.get(output), LEVEL);
    }
  }

  @Override
  public int rdd(int output) {
    return owners.get(output).id();
  }

  @Override
  public int outputsPerRdd() {
    return 1;
  }

  @Override
  public void release(boolean waits) {
    small.clear();
    owners.stream().filter(rdd -> !rdd.context().isStopped()).forEach(rdd -> rdd.unpersist(waits));
  }

  private @Nullable Vector stored(int output, int block) {
    SoftReference<Vector> held = small.get(block);
    return held != null ? held.get() : LocalSpark.vector(new RDDBlockId(rdd(output), block));
  }

  private static boolean isSmall(Vector vector) {
    return vector instanceof BitVector
        || (vector instanceof ConstantVector constant
            && (constant.whole() == null || constant.whole() instanceof Boolean));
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
      derivation.store(block, outputs);
      return outputs.get(output);
    }
  }
}
