package dev.irefine.grid.spark;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.vector.Vector;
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
  private final Settings settings;
  private final SparkContext spark;
  private final Jobs jobs;
  private final VersionFactory factory;
  private final Memo memo = new Memo();

  private Engine(Settings settings, SparkContext spark) {
    this.settings = settings;
    this.spark = spark;
    this.jobs = new Jobs(spark);
    this.factory = new VersionFactory(spark, jobs);
  }

  /** Takes seconds the first time. Engines in one JVM share one Spark, and nothing else. */
  public static Engine start(Settings settings) {
    return new Engine(settings, SparkStarter.start(settings));
  }

  public Settings settings() {
    return settings;
  }

  /** How many tasks run at once. */
  public int cores() {
    return spark.defaultParallelism();
  }

  /** The outputs of a function of some versions, all of one row set. Nothing is computed yet. */
  public List<Version> derive(BlockFunction function, List<Version> inputs) {
    Memo.Key key = key(function, inputs, inputs.get(0).blocks());
    return memo.versions(key).orElseGet(() -> keep(factory.define(key, function, inputs)));
  }

  /** The outputs of a function of nothing but the block's index. Each call is a fresh identity. */
  public List<Version> generate(BlockFunction function, int blocks) {
    return keep(factory.define(key(new Object(), List.of(), blocks), function, List.of()));
  }

  /** The outputs of a function that lays out the blocks of the versions that it consults anew. */
  public List<Version> rearrange(BlockFunction function, int blocks) {
    Memo.Key key = key(function, List.of(), blocks);
    return memo.versions(key).orElseGet(() -> keep(factory.define(key, function, List.of())));
  }

  /** Takes vectors off the driver's hands, for a function to {@link #generate} blocks from. */
  public Shared share(List<Vector> vectors) {
    return new Shared(spark.broadcast(new Shuffle.Parcel(0, vectors), TaskRdd.anyObject()));
  }

  /** Shuffles rows into new blocks, at once. */
  public List<Version> exchange(Exchange exchange, List<Version> inputs) {
    Memo.Key key = key(exchange, inputs, exchange.blocks());
    return memo.versions(key)
        .orElseGet(
            () -> {
              if (exchange.blocks() == 1 && inputs.get(0).blocks() == 1) {
                Memo.Entry entry = factory.define(key, new Handover(exchange), inputs);
                query(Block::index, entry.versions());
                return keep(entry);
              }
              var shuffle = new Shuffle(exchange, List.copyOf(inputs));
              Memo.Entry entry = factory.define(key, shuffle, List.of());
              try {
                jobs.recovering(() -> shuffle.storeAll(jobs, entry.versions()));
              } catch (RuntimeException e) {
                Jobs.inBackground(() -> entry.release(/* waits= */ false));
                throw e;
              }
              return keep(entry);
            });
  }

  /** Room on disk for the pages of some parts. Nothing is written yet. */
  public <P, S> Spool<P, S> spool(Spool.Writer<P, S> writer, int parts) {
    return new Spool<>(spark, writer, parts);
  }

  /** One answer for each block, in order. */
  public <R> List<R> query(BlockQuery<R> query, List<Version> inputs) {
    return query(query, inputs, inputs.get(0).allBlocks());
  }

  /** One answer for each of the given blocks, which alone are read. There may be no inputs. */
  public <R> List<R> query(BlockQuery<R> query, List<Version> inputs, List<Integer> blocks) {
    return jobs.collect(answers(query, inputs, blocks, Grain.USUAL));
  }

  /**
   * As {@link #query}, but the calling thread gets each answer while later blocks are still read.
   */
  public <R> void stream(
      BlockQuery<R> query, List<Version> inputs, List<Integer> blocks, Consumer<R> receiver) {
    var due = new ArrayDeque<>(blocks);
    Consumer<R> counting = receiver.andThen(answer -> due.remove());
    jobs.recovering(
        () -> jobs.attempt(answers(query, inputs, List.copyOf(due), Grain.FINE), counting));
  }

  public <S> S aggregate(Aggregation<S> aggregation, List<Version> inputs) {
    return aggregate(aggregation, inputs, inputs.get(0).allBlocks(), Grain.USUAL);
  }

  /** Folds only the given blocks. */
  public <S> S aggregate(
      Aggregation<S> aggregation, List<Version> inputs, List<Integer> blocks, Grain grain) {
    List<Version> read = List.copyOf(inputs);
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
  public <R> R remember(Object question, List<Version> inputs, Supplier<R> work) {
    R answer = this.<R>recall(question, inputs).orElseGet(work);
    note(question, inputs, answer);
    return answer;
  }

  /** Sets what {@link #recall} gives, in place of any earlier answer. */
  public void note(Object question, List<Version> inputs, Object answer) {
    memo.putAnswer(key(question, inputs, 0), answer);
  }

  /** What {@link #remember} would give without any work. */
  @SuppressWarnings("unchecked") // The class of a question fixes the type of its answer.
  public <R> Optional<R> recall(Object question, List<Version> inputs) {
    return (Optional<R>) memo.answer(key(question, inputs, 0));
  }

  /**
   * Releases the blocks of versions that these do not reach. The most recently used are spared,
   * unless a job has run out of room.
   */
  public void retain(Collection<Version> roots) {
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

  Jobs jobs() {
    return jobs;
  }

  private <R> RDD<R> answers(
      BlockQuery<R> query, List<Version> inputs, List<Integer> blocks, Grain grain) {
    List<Version> read = List.copyOf(inputs);
    return jobs.over(
        read,
        blocks,
        grain,
        run -> run.mapToObj(block -> BlockReader.visit(read, block, query::answer)).iterator());
  }

  private Memo.Key key(Object function, List<Version> inputs, int blocks) {
    return new Memo.Key(settings.memoise() ? function : new Object(), List.copyOf(inputs), blocks);
  }

  private List<Version> keep(Memo.Entry entry) {
    memo.put(entry);
    return entry.versions();
  }
}
