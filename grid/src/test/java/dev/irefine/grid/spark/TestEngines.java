package dev.irefine.grid.spark;

/** Engines for tests, all on the one local Spark of the test JVM. */
public final class TestEngines {
  private TestEngines() {}

  static {
    Logging.toFile(settings());
  }

  public static Settings settings() {
    return Settings.from(System.getenv());
  }

  public static Engine withBlockRows(int rows) {
    return Engine.start(settings().withBlockRows(rows));
  }
}
