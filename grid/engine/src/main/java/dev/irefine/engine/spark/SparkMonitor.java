package dev.irefine.engine.spark;

import dev.irefine.model.error.Refusal;
import java.util.Optional;
import scala.jdk.javaapi.OptionConverters;

/** Reports on the Spark behind an engine, for {@code %spark}. */
public record SparkMonitor(Engine engine) {
  public SparkStatus status() {
    engine.jobs().prepare();
    return SparkStatus.of(engine.spark(), engine.backend().executors());
  }

  public boolean isRunning() {
    return !engine.spark().isStopped();
  }

  /** The address of Spark's web pages, if they are being served. */
  public Optional<String> webUi() {
    return OptionConverters.toJava(engine.spark().uiWebUrl())
        .or(() -> isLocal() ? LocalSpark.webUi() : Optional.empty());
  }

  /** Serves Spark's web pages from now on, on loopback only. */
  public void startWebUi() {
    engine.jobs().prepare();
    if (webUi().isPresent()) {
      return;
    } else if (!isLocal()) {
      throw new Refusal(
          "start Spark's web pages",
          "on a cluster they can only start with Spark itself. Add -Dspark.ui.enabled=true to IREFINE_JAVA_OPTS, and restart the kernel. Other machines can then reach the pages too.");
    }
    LocalSpark.startWebUi(engine.spark());
  }

  private boolean isLocal() {
    return engine.backend() instanceof LocalBackend;
  }
}
