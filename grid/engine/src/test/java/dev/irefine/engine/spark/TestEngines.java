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

  public static Engine withBlockRows(int rows) {
    return Engine.start(settings().withBlockRows(rows));
  }
}
