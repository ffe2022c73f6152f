package dev.irefine.engine.spark;

import java.util.Optional;

/** Reports on the Spark behind an engine, for {@code %spark}. */
public record SparkMonitor(Engine engine) {
  public SparkStatus status() {
    engine.jobs().requireRunning();
    return SparkStatus.of(engine.spark());
  }

  /** The address of Spark's web pages, if they are being served. */
  public Optional<String> webUi() {
    return WebUi.address(engine.spark());
  }

  /** Serves Spark's web pages from now on, on loopback only. */
  public void startWebUi() {
    engine.jobs().requireRunning();
    WebUi.start(engine.spark());
  }
}
