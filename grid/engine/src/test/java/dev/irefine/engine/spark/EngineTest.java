package dev.irefine.engine.spark;

import static dev.irefine.engine.state.TestGrids.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irefine.engine.state.TestGrids;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class EngineTest {
  private static final Semaphore FIRST_RECEIVED = new Semaphore(0);
  private static final CountDownLatch STARTED = new CountDownLatch(1);
  private static final CountDownLatch STOPPED = new CountDownLatch(1);

  private final Engine engine = TestEngines.withBlockRows(2);
  private final ColumnVersion numbers =
      TestGrids.grid(engine, List.of("n"), List.of(row(1L), row(2L), row(3L))).cells("n");

  @Test
  void equalWorkSharesOneVersion() {
    assertThat(add(numbers, 1)).isEqualTo(add(numbers, 1)).isNotEqualTo(add(numbers, 2));
  }

  @Test
  void aLongChainIsComputedWithoutRecursion() {
    ColumnVersion version = numbers;
    for (int i = 0; i < 1500; i++) {
      version = add(version, 1);
    }
    assertThat(read(version)).containsExactly(1501L, 1502L, 1503L);
  }

  @Test
  void everyVersionOfALongHistoryKeepsItsAnswer() {
    List<ColumnVersion> versions = IntStream.range(0, 5000).mapToObj(i -> add(numbers, i)).toList();
    versions.forEach(version -> engine.note("count", List.of(version), 3));
    assertThat(versions).allMatch(version -> engine.recall("count", List.of(version)).isPresent());
  }

  @Test
  void releasedVersionsAreBoundedAndStillReadable() {
    ColumnVersion first = add(numbers, 1);
    read(first);
    IntStream.range(2, 200).forEach(i -> add(numbers, i));
    engine.retain(List.of(numbers));
    assertThat(engine.versions()).isLessThan(40);
    assertThat(read(first)).containsExactly(2L, 3L, 4L);
  }

  @Test
  void anExchangeDeliversRowsInTheOrderOfTheirSenders() {
    ColumnVersion gathered = engine.exchange(new ToSecondBlock(), List.of(numbers)).get(0);
    assertThat(read(gathered)).containsExactly(1L, 2L, 3L);
    assertThat(engine.query(block -> block.input(0).size(), List.of(gathered)))
        .containsExactly(0, 3);
  }

  @Test
  void aChainOfLostExchangesIsShuffledAgain() {
    var chain = new ArrayList<>(List.of(numbers));
    for (int i = 0; i < 12; i++) {
      chain.add(engine.exchange(new ToSecondBlock(), List.of(add(chain.get(i), 1))).get(0));
    }
    for (ColumnVersion version : chain.subList(1, chain.size())) {
      lose(version);
      lose(((LocalDerivation) version.derivation()).inputs().get(0));
    }
    assertThat(read(chain.get(12))).containsExactly(13L, 14L, 15L);
  }

  @Test
  void aStreamGivesEachAnswerOnceThoughItsJobStartsAgain() {
    ColumnVersion gathered = engine.exchange(new ToSecondBlock(), List.of(numbers)).get(0);
    lose(gathered);
    var received = new ArrayList<Object>();

    engine.stream(
        block -> {
          if (block.index() == 0) {
            return "first";
          }
          FIRST_RECEIVED.acquireUninterruptibly();
          FIRST_RECEIVED.release();
          return block.read(gathered, 1).get(0);
        },
        List.of(numbers),
        List.of(0, 1),
        answer -> {
          received.add(answer);
          FIRST_RECEIVED.release();
        });

    assertThat(received).containsExactly("first", 1L);
  }

  @Test
  void aReceiversFailureReachesTheCallerAsItself() {
    var full = new UncheckedIOException(new IOException("No space left on device"));

    assertThatThrownBy(
            () ->
                engine.stream(
                    Block::index,
                    List.of(numbers),
                    List.of(0, 1),
                    answer -> {
                      throw full;
                    }))
        .isSameAs(full);
  }

  @Test
  void aFailedReadIsNotLostOnWorkThatCatchesEverything() {
    ColumnVersion gathered = engine.exchange(new ToSecondBlock(), List.of(numbers)).get(0);
    lose(gathered);
    BlockQuery<Object> careless =
        block -> {
          try {
            return block.read(gathered, 1).get(0);
          } catch (RuntimeException e) {
            return "an error cell";
          }
        };
    assertThat(engine.query(careless, List.of(numbers))).containsExactly(1L, 1L);
  }

  @Test
  void runningOutOfRoomReleasesAllThatIsNotInUse() {
    ColumnVersion spare = add(numbers, 1);
    read(spare);
    engine.retain(List.of(numbers));
    assertThat(new SparkMonitor(engine).status().usage(spare).blocks()).isEqualTo(2);
    BlockQuery<Object> spilling =
        block -> {
          throw new UncheckedIOException(new IOException("No space left on device"));
        };

    assertThatThrownBy(() -> engine.query(spilling, List.of(numbers)))
        .hasMessageContainingAll(
            "(No space left on device)", new SparkMonitor(engine).status().scratch());
    engine.retain(List.of(numbers));
    assertThat(new SparkMonitor(engine).status().usage(spare).blocks()).isZero();
    assertThat(new SparkMonitor(engine).status().usage(numbers).blocks()).isEqualTo(2);
  }

  @Test
  @Tag("slow")
  @Timeout(60)
  void theBlocksOfAForgottenVersionAreFreed() throws InterruptedException {
    int rdd = storeAndForget();
    while (LocalSpark.storage().byRdd().containsKey(rdd)) {
      System.gc();
      Thread.sleep(20);
    }
  }

  /** A user's code may give other cells when it runs again, even if those look like a mask. */
  @Test
  void onlyTheOutputsOfACheapFunctionMayBeForgotten() {
    ColumnVersion cheap = engine.derive(new AllTrue(true), List.of(numbers)).get(0);
    ColumnVersion other = engine.derive(new AllTrue(false), List.of(numbers)).get(0);
    assertThat(read(cheap)).isEqualTo(read(other));
    SparkStatus status = new SparkMonitor(engine).status();
    assertThat(status.usage(cheap).blocks()).isZero();
    assertThat(status.usage(other).blocks()).isEqualTo(2);
  }

  @Test
  void aSmallHeapRunsFewerTasksAtOnceUnlessTheUserSaysHowMany() {
    assertThat(SparkConfiguration.fitted("local[*]", 32, 1L << 30)).isEqualTo("local[4]");
    assertThat(SparkConfiguration.fitted("local[*]", 32, 16L << 30)).isEqualTo("local[*]");
    assertThat(SparkConfiguration.fitted("local[32]", 32, 1L << 30)).isEqualTo("local[32]");
  }

  @Test
  void aRefusalInATaskReachesTheCaller() {
    BlockQuery<Object> refusing =
        block -> {
          throw new Refusal("count", "no reason.");
        };
    assertThatThrownBy(() -> engine.query(refusing, List.of(numbers)))
        .isInstanceOf(Refusal.class)
        .hasMessage("Cannot count: no reason.");
  }

  @Test
  void interruptingTheCallerStopsItsTasks() throws InterruptedException {
    var thrown = new AtomicReference<Throwable>();
    var caller = new Thread(() -> engine.query(EngineTest::spin, List.of(numbers), List.of(0)));
    caller.setUncaughtExceptionHandler((thread, e) -> thrown.set(e));
    caller.start();
    STARTED.await();
    caller.interrupt();
    caller.join();
    assertThat(thrown.get()).isInstanceOf(Interruption.class);
    assertThat(STOPPED.await(1, TimeUnit.MINUTES)).isTrue();
  }

  private static Object spin(Block block) {
    STARTED.countDown();
    try {
      while (true) {
        Interruption.check();
      }
    } finally {
      STOPPED.countDown();
    }
  }

  /** A released version is outside the engine's cache, so only the collector can free it. */
  private int storeAndForget() {
    ColumnVersion version = add(numbers, 1);
    engine.releaseAll();
    read(version);
    assertThat(LocalSpark.storage().byRdd()).containsKey(version.rdd());
    return version.rdd();
  }

  private static void lose(ColumnVersion version) {
    version.derivation().release(/* waits= */ true);
  }

  private ColumnVersion add(ColumnVersion version, long amount) {
    return engine.derive(new Add(amount), List.of(version)).get(0);
  }

  private List<Object> read(ColumnVersion version) {
    return engine.query(block -> cells(block.input(0)), List.of(version)).stream()
        .flatMap(List::stream)
        .toList();
  }

  private static List<Object> cells(Vector vector) {
    return IntStream.range(0, vector.size()).mapToObj(vector::get).toList();
  }

  private record Add(long amount) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(
          Vectors.of(cells(block.input(0)).stream().map(n -> (Long) n + amount).toList()));
    }
  }

  private record AllTrue(boolean isCheap) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(new ConstantVector(true, block.input(0).size()));
    }
  }

  private record ToSecondBlock() implements Exchange {
    @Override
    public int blocks() {
      return 2;
    }

    @Override
    public int outputs() {
      return 1;
    }

    @Override
    public RoutedRows scatter(Block block) {
      return RoutedRows.of(block.inputs(), IntStream.range(0, block.input(0).size()), row -> 1);
    }
  }
}
