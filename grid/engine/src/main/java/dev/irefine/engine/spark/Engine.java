package dev.irefine.engine.spark;

import static java.util.Objects.requireNonNull;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/**
 * Derives column versions from one another, lazily, and runs the Spark jobs that read them.
 * Interrupting the calling thread cancels its job and throws {@link Interruption}. A {@link
 * Refusal} thrown in a task reaches the caller unwrapped.
 */
public final class Engine implements AutoCloseable {
  private final EngineSettings settings;

  /** Null for a {@link ThreadEngine}. */
  private final @Nullable JobRunner jobs;

  private final Backend backend;
  private final VersionCache cache = new VersionCache();

  Engine(
      EngineSettings settings,
      SparkContext spark,
      BiFunction<SparkContext, JobRunner, Backend> backends) {
    this.settings = settings;
    this.jobs = new JobRunner(spark);
    this.backend = backends.apply(spark, jobs);
  }

  Engine(EngineSettings settings) {
    this.settings = settings;
    this.jobs = null;
    this.backend = new ThreadBackend();
  }

  /**
   * Starts Spark if it is not running, which takes seconds. Engines in one JVM share only Spark.
   */
  public static Engine start(EngineSettings settings) {
    SparkContext spark = SparkStarter.start(settings);
    return new Engine(
        settings, spark, LocalBackend.suits(spark) ? LocalBackend::new : ClusterBackend::new);
  }

  public EngineSettings settings() {
    return settings;
  }

  /** How many tasks run at once. */
  public int cores() {
    return jobs == null ? 1 : spark().defaultParallelism();
  }

  /**
   * Defines the outputs of a function of some versions, which must have the same block layout.
   * Nothing is computed yet.
   */
  public List<ColumnVersion> derive(BlockFunction function, List<ColumnVersion> inputs) {
    VersionCache.Key key = key(function, inputs, inputs.get(0).blocks());
    return cache.versions(key).orElseGet(() -> define(key, function, inputs));
  }

  /**
   * Defines the outputs of a function with no inputs, such as a file reader. Equal calls never
   * share a result.
   */
  public List<ColumnVersion> generate(BlockFunction function, int blocks) {
    return define(key(new Object(), List.of(), blocks), function, List.of());
  }

  /**
   * Defines the outputs of a function that builds a new block layout from its {@link
   * BlockFunction#otherInputs}.
   */
  public List<ColumnVersion> rearrange(BlockFunction function, int blocks) {
    VersionCache.Key key = key(function, List.of(), blocks);
    return cache.versions(key).orElseGet(() -> define(key, function, List.of()));
  }

  /**
   * Broadcasts vectors built on the driver, so that a function given to {@link #generate} can read
   * them.
   */
  public BroadcastVectors broadcast(List<Vector> vectors) {
    return new BroadcastVectors(spark().broadcast(List.copyOf(vectors), TaskRdd.anyObject()));
  }

  /** Shuffles rows into new blocks. Unlike {@link #derive}, this runs its job now. */
  public List<ColumnVersion> exchange(Exchange exchange, List<ColumnVersion> inputs) {
    VersionCache.Key key = key(exchange, inputs, exchange.blocks());
    return cache.versions(key).orElseGet(() -> cached(key, shuffle(exchange, inputs), List.of()));
  }

  /** Prepares disk storage for a source that can only be read in order. Nothing is written yet. */
  public <P, S> SpilledPages<P, S> spill(SpilledPages.Writer<P, S> writer, int parts) {
    return backend.spill(writer, parts);
  }

  /** One answer for each block, in order. */
  public <R> List<R> query(BlockQuery<R> query, List<ColumnVersion> inputs) {
    return query(query, inputs, inputs.get(0).allBlocks());
  }

  /** One answer for each of the given blocks, which alone are read. There may be no inputs. */
  public <R> List<R> query(BlockQuery<R> query, List<ColumnVersion> inputs, List<Integer> blocks) {
    var answers = new ArrayList<R>();
    backend.run(BlockJob.answering(query, inputs, blocks, TaskGranularity.USUAL), answers::add);
    return answers;
  }

  /**
   * As {@link #query}, but the calling thread gets each answer while later blocks are still read.
   */
  public <R> void stream(
      BlockQuery<R> query, List<ColumnVersion> inputs, List<Integer> blocks, Consumer<R> receiver) {
    backend.run(BlockJob.answering(query, inputs, blocks, TaskGranularity.FINE), receiver);
  }

  public <S> S aggregate(Aggregation<S> aggregation, List<ColumnVersion> inputs) {
    return aggregate(aggregation, inputs, inputs.get(0).allBlocks(), TaskGranularity.USUAL);
  }

  /** Folds only the given blocks. */
  public <S> S aggregate(
      Aggregation<S> aggregation,
      List<ColumnVersion> inputs,
      List<Integer> blocks,
      TaskGranularity granularity) {
    var total = new AtomicReference<@Nullable S>();
    backend.run(
        BlockJob.folding(aggregation, inputs, blocks, granularity),
        state ->
            total.updateAndGet(
                earlier -> earlier == null ? state : aggregation.merge(earlier, state)));
    return Objects.requireNonNullElseGet(total.get(), aggregation::empty);
  }

  /**
   * Caches a small result that depends only on some versions, such as their row counts.
   *
   * @param question the cache key, with the inputs. All keys of one class must have answers of one
   *     type
   */
  public <R> R remember(Object question, List<ColumnVersion> inputs, Supplier<R> work) {
    R answer = this.<R>recall(question, inputs).orElseGet(work);
    note(question, inputs, answer);
    return answer;
  }

  /** Caches an answer for {@link #recall}, replacing any earlier one. */
  public void note(Object question, List<ColumnVersion> inputs, Object answer) {
    cache.putAnswer(key(question, inputs, 0), answer);
  }

  /** The cached answer, if there is one. */
  @SuppressWarnings("unchecked") // The class of a question fixes the type of its answer.
  public <R> Optional<R> recall(Object question, List<ColumnVersion> inputs) {
    return (Optional<R>) cache.answer(key(question, inputs, 0));
  }

  /**
   * Frees the cached blocks of versions that the roots do not depend on. The most recently used are
   * kept, unless a job has run out of memory or disk.
   */
  public void retain(Collection<ColumnVersion> roots) {
    cache.retain(roots, jobs().hasLackedRoom());
  }

  /** Frees the blocks of every version, and waits until they are gone. */
  public void releaseAll() {
    cache.retain(List.of(), /* urgently= */ true);
  }

  /** Frees the blocks of one function's outputs now. Reading them would compute them again. */
  public void discard(List<ColumnVersion> outputs) {
    outputs.get(0).derivation().release(/* waits= */ false);
  }

  /** How many versions have not been released. */
  public int versions() {
    return cache.size();
  }

  /** Stops Spark, for every engine of this JVM. */
  @Override
  public void close() {
    spark().stop();
  }

  SparkContext spark() {
    return jobs().spark();
  }

  JobRunner jobs() {
    return requireNonNull(jobs, "This engine has no Spark");
  }

  Backend backend() {
    return backend;
  }

  void prepare() {
    if (jobs != null) {
      jobs.prepare();
    }
  }

  private List<ColumnVersion> define(
      VersionCache.Key key, BlockFunction function, List<ColumnVersion> inputs) {
    prepare();
    return cached(key, backend.define(function, inputs, key.blocks()), function.otherInputs());
  }

  private List<ColumnVersion> shuffle(Exchange exchange, List<ColumnVersion> inputs) {
    prepare();
    if (exchange.blocks() > 1 || inputs.get(0).blocks() > 1) {
      return backend.exchange(exchange, inputs);
    }
    List<ColumnVersion> outputs = backend.define(new SingleBlockExchange(exchange), inputs, 1);
    query(Block::index, outputs);
    return outputs;
  }

  private VersionCache.Key key(Object function, List<ColumnVersion> inputs, int blocks) {
    return new VersionCache.Key(
        settings.memoise() ? function : new Object(), List.copyOf(inputs), blocks);
  }

  private List<ColumnVersion> cached(
      VersionCache.Key key, List<ColumnVersion> versions, List<ColumnVersion> otherInputs) {
    cache.put(new VersionCache.Entry(key, versions, otherInputs));
    return versions;
  }
}
