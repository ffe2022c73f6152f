package dev.irefine.engine.spark;

/** Engines for tests, all on the one local Spark of the test JVM. */
public final class TestEngines {
  private TestEngines() {}

  static {
    Logging.toFile(settings());
  }

  public static EngineSettings settings() {
    return EngineSettings.from(System.getenv());
  }

  /** An engine that works as it would on a cluster, without the local shortcut. */
  static Engine withSparkLineage(int blockRows) {
    EngineSettings settings = settings().withBlockRows(blockRows);
    return new Engine(settings, SparkStarter.start(settings), ClusterBackend::new);
  }

  public static int countJobs(Engine engine, Runnable work) {
    int before = engine.spark().dagScheduler().numTotalJobs();
    work.run();
    return engine.spark().dagScheduler().numTotalJobs() - before;
  }

  public static Engine withBlockRows(int rows) {
    return Engine.start(settings().withBlockRows(rows));
  }
}
