package dev.irefine.engine.spark;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.Vector;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;

/**
 * Derives column versions from one another, lazily, and runs the jobs that read them. Interrupting
 * the calling thread cancels its job and raises {@link Interruption}; a {@link Refusal} raised in a
 * task reaches the caller as itself.
 */
public final class Engine implements AutoCloseable {
  private final EngineSettings settings;
  private final SparkContext spark;
  private final JobRunner jobs;
  private final VersionFactory factory;
  private final VersionCache memo = new VersionCache();

  private Engine(EngineSettings settings, SparkContext spark) {
    this.settings = settings;
    this.spark = spark;
    this.jobs = new JobRunner(spark);
    this.factory = new VersionFactory(spark, jobs);
  }

  /** Takes seconds the first time. Engines in one JVM share one Spark, and nothing else. */
  public static Engine start(EngineSettings settings) {
    return new Engine(settings, SparkStarter.start(settings));
  }

  public EngineSettings settings() {
    return settings;
  }

  /** How many tasks run at once. */
  public int cores() {
    return spark.defaultParallelism();
  }

  /** The outputs of a function of some versions, all of one row set. Nothing is computed yet. */
  public List<ColumnVersion> derive(BlockFunction function, List<ColumnVersion> inputs) {
    VersionCache.Key key = key(function, inputs, inputs.get(0).blocks());
    return memo.versions(key).orElseGet(() -> keep(factory.define(key, function, inputs)));
  }

  /** The outputs of a function of nothing but the block's index. Each call is a fresh identity. */
  public List<ColumnVersion> generate(BlockFunction function, int blocks) {
    return keep(factory.define(key(new Object(), List.of(), blocks), function, List.of()));
  }

  /** The outputs of a function that lays out the blocks of the versions that it consults anew. */
  public List<ColumnVersion> rearrange(BlockFunction function, int blocks) {
    VersionCache.Key key = key(function, List.of(), blocks);
    return memo.versions(key).orElseGet(() -> keep(factory.define(key, function, List.of())));
  }

  /** Takes vectors off the driver's hands, for a function to {@link #generate} blocks from. */
  public BroadcastVectors share(List<Vector> vectors) {
    return new BroadcastVectors(
        spark.broadcast(new Shuffle.Parcel(0, vectors), TaskRdd.anyObject()));
  }

  /** Shuffles rows into new blocks, at once. */
  public List<ColumnVersion> exchange(Exchange exchange, List<ColumnVersion> inputs) {
    VersionCache.Key key = key(exchange, inputs, exchange.blocks());
    return memo.versions(key)
        .orElseGet(
            () -> {
              if (exchange.blocks() == 1 && inputs.get(0).blocks() == 1) {
                VersionCache.Entry entry =
                    factory.define(key, new SingleBlockExchange(exchange), inputs);
                query(Block::index, entry.versions());
                return keep(entry);
              }
              var shuffle = new Shuffle(exchange, List.copyOf(inputs));
              VersionCache.Entry entry = factory.define(key, shuffle, List.of());
              try {
                jobs.recovering(() -> shuffle.storeAll(jobs, entry.versions()));
              } catch (RuntimeException e) {
                JobRunner.inBackground(() -> entry.release(/* waits= */ false));
                throw e;
              }
              return keep(entry);
            });
  }

  /** Room on disk for the pages of some parts. Nothing is written yet. */
  public <P, S> SpilledPages<P, S> spool(SpilledPages.Writer<P, S> writer, int parts) {
    return new SpilledPages<>(spark, writer, parts);
  }

  /** One answer for each block, in order. */
  public <R> List<R> query(BlockQuery<R> query, List<ColumnVersion> inputs) {
    return query(query, inputs, inputs.get(0).allBlocks());
  }

  /** One answer for each of the given blocks, which alone are read. There may be no inputs. */
  public <R> List<R> query(BlockQuery<R> query, List<ColumnVersion> inputs, List<Integer> blocks) {
    return jobs.collect(answers(query, inputs, blocks, TaskGranularity.USUAL));
  }

  /**
   * As {@link #query}, but the calling thread gets each answer while later blocks are still read.
   */
  public <R> void stream(
      BlockQuery<R> query, List<ColumnVersion> inputs, List<Integer> blocks, Consumer<R> receiver) {
    var due = new ArrayDeque<>(blocks);
    Consumer<R> counting = receiver.andThen(answer -> due.remove());
    jobs.recovering(
        () ->
            jobs.attempt(answers(query, inputs, List.copyOf(due), TaskGranularity.FINE), counting));
  }

  public <S> S aggregate(Aggregation<S> aggregation, List<ColumnVersion> inputs) {
    return aggregate(aggregation, inputs, inputs.get(0).allBlocks(), TaskGranularity.USUAL);
  }

  /** Folds only the given blocks. */
  public <S> S aggregate(
      Aggregation<S> aggregation,
      List<ColumnVersion> inputs,
      List<Integer> blocks,
      TaskGranularity grain) {
    List<ColumnVersion> read = List.copyOf(inputs);
    RDD<S> states =
        jobs.over(
            read,
            blocks,
            grain,
            run -> {
              S state = aggregation.empty();
              for (int block : run.toArray()) {
                S earlier = state;
                state = BlockReader.visit(read, block, next -> aggregation.add(earlier, next));
              }
              return List.of(state).iterator();
            });
    return jobs.collect(states).stream().reduce(aggregation::merge).orElseGet(aggregation::empty);
  }

  /**
   * A small answer about some versions, worked out once.
   *
   * @param question equal for the same question, and of a class used for no other type of answer
   */
  public <R> R remember(Object question, List<ColumnVersion> inputs, Supplier<R> work) {
    R answer = this.<R>recall(question, inputs).orElseGet(work);
    note(question, inputs, answer);
    return answer;
  }

  /** Sets what {@link #recall} gives, in place of any earlier answer. */
  public void note(Object question, List<ColumnVersion> inputs, Object answer) {
    memo.putAnswer(key(question, inputs, 0), answer);
  }

  /** What {@link #remember} would give without any work. */
  @SuppressWarnings("unchecked") // The class of a question fixes the type of its answer.
  public <R> Optional<R> recall(Object question, List<ColumnVersion> inputs) {
    return (Optional<R>) memo.answer(key(question, inputs, 0));
  }

  /**
   * Releases the blocks of versions that these do not reach. The most recently used are spared,
   * unless a job has run out of room.
   */
  public void retain(Collection<ColumnVersion> roots) {
    memo.retain(roots, jobs.hasLackedRoom());
  }

  /** How many versions have not been released. */
  public int versions() {
    return memo.size();
  }

  /** Stops Spark, for every engine of this JVM. */
  @Override
  public void close() {
    spark.stop();
  }

  SparkContext spark() {
    return spark;
  }

  JobRunner jobs() {
    return jobs;
  }

  private <R> RDD<R> answers(
      BlockQuery<R> query,
      List<ColumnVersion> inputs,
      List<Integer> blocks,
      TaskGranularity grain) {
    List<ColumnVersion> read = List.copyOf(inputs);
    return jobs.over(
        read,
        blocks,
        grain,
        run -> run.mapToObj(block -> BlockReader.visit(read, block, query::answer)).iterator());
  }

  private VersionCache.Key key(Object function, List<ColumnVersion> inputs, int blocks) {
    return new VersionCache.Key(
        settings.memoise() ? function : new Object(), List.copyOf(inputs), blocks);
  }

  private List<ColumnVersion> keep(VersionCache.Entry entry) {
    memo.put(entry);
    return entry.versions();
  }
}
