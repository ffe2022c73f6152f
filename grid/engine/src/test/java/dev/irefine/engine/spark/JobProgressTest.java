package dev.irefine.engine.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each job waits until its watcher has seen it half done, so no test leans on a clock. */
@Timeout(60)
class JobProgressTest {
  private static final Semaphore SEEN = new Semaphore(0);

  private final Engine engine = TestEngines.withBlockRows(1);

  @Test
  void aJobOfSeveralTasksShowsTheShareThatIsDone() {
    watchUntilHalfDone(block -> block.index() == 0 || awaitWatcher(), List.of(0, 1));
  }

  @Test
  void aLoneTaskShowsHowFarItHasRead() {
    watchUntilHalfDone(
        block -> {
          JobProgress.reached(50, 100);
          return awaitWatcher();
        },
        List.of(0));
  }

  private void watchUntilHalfDone(BlockQuery<Boolean> job, List<Integer> blocks) {
    SEEN.drainPermits();
    JobProgress.watching(
        share -> SEEN.release(share == 0.5 ? 1 : 0),
        () -> assertThat(engine.query(job, List.of(), blocks)).containsOnly(true));
  }

  private static boolean awaitWatcher() {
    SEEN.acquireUninterruptibly();
    return true;
  }
}
