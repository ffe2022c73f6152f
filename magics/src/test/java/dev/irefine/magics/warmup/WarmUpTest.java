package dev.irefine.magics.warmup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WarmUpTest {
  @Tag("slow")
  @Test
  @Timeout(120)
  void anInterruptEndsIt() throws InterruptedException {
    var warmUp = new WarmUp(Notebook.settings(), /* rounds= */ 1_000_000);
    var idle =
        new Thread(
            () -> {
              while (warmUp.hasSteps()) {
                warmUp.stepQuietly();
              }
            });
    idle.setDaemon(true);
    idle.start();
    while (idle.isAlive()) {
      warmUp.interrupt();
      idle.join(20);
    }
    assertThat(warmUp.hasSteps()).isFalse();
  }
}
