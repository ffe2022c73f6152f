package dev.irefine.magics.warmup;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.SparkLocalDirs;
import dev.irefine.magics.Session;
import dev.irefine.magics.view.Output;
import dev.irefine.model.error.Interruption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads, cleans and exports a {@link SampleTable} over and over, a cell at a time. A cell takes
 * some hundredths of a second, so the caller can soon turn to other work. It has an engine and
 * sessions of its own, and shares only Spark with the user's.
 */
public final class WarmUp {
  /** Further rounds cost as much as these, and gain little. */
  public static final int ROUNDS = 10;

  private static final Logger LOG = LoggerFactory.getLogger(WarmUp.class);
  private static final int BLOCK_ROWS = 8192;
  private static final int ROWS = 15_000;
  private static final String FILE = "sample.csv";

  private static final List<String> CELLS =
      List.of(
          "%load " + FILE,
          "%facet place",
          "%facet kind --select book",
          "%facet kind --select film",
          "%unfacet --all",
          "%transform name = value.trim().toTitlecase()",
          "%transform place = value.trim().toUppercase()",
          "%transform price = value.toNumber()",
          "%transform note = value.replace(/\\s+/, ' ')",
          "%add-column label --from code = value.split('/')[0] + ': ' + cells.place.value",
          "%add-column year --from day = value.toDate('yyyy-MM-dd').datePart('years')",
          "%remove-rows --where 'cells.kind.value == \"film\"'",
          "%export clean.csv --force");

  private final EngineSettings settings;
  private final int steps;
  private int taken;
  private volatile @Nullable Round round;

  public WarmUp(EngineSettings settings, int rounds) {
    this.settings = settings.withBlockRows(BLOCK_ROWS);
    this.steps = rounds * CELLS.size();
  }

  /** For a kernel. It does nothing on a cluster, or if {@code IREFINE_WARM_UP} is {@code off}. */
  public static WarmUp of(Map<String, String> environment) {
    EngineSettings settings = EngineSettings.from(environment);
    boolean wanted = settings.isLocal() && !"off".equals(environment.get("IREFINE_WARM_UP"));
    return new WarmUp(settings, wanted ? ROUNDS : 0);
  }

  public boolean hasSteps() {
    return taken < steps;
  }

  /** As {@link #step}, but a failure only ends the warm-up, since nobody asked for it. */
  public void stepQuietly() {
    try {
      step();
    } catch (Interruption e) {
      LOG.debug("The warm-up was interrupted", e);
    } catch (IOException | RuntimeException | Error e) {
      // Even a lack of memory must not end the calling thread, which also runs the user's cells.
      LOG.warn("The warm-up has stopped", e);
    }
  }

  /**
   * Ends the warm-up if one of its cells is running, which may be waiting for Spark to finish other
   * jobs. Any thread may call this.
   */
  public void interrupt() {
    Round current = round;
    if (current != null) {
      current.session.interrupt();
    }
  }

  /** Runs the next cell. Spark must have started. */
  public void step() throws IOException {
    int index = taken;
    taken = steps; // So that a failure ends it.
    try {
      if (round == null || index % CELLS.size() == 0) {
        round = round == null ? Round.first(settings) : round.next();
      }
      round.session.run(CELLS.get(index % CELLS.size()), null, Output.NOWHERE);
      taken = index + 1;
    } finally {
      if (!hasSteps() && round != null) {
        round.engine.releaseAll();
        FileUtils.deleteQuietly(round.folder.toFile());
        round = null;
      }
    }
  }

  /** Its session is never closed, since that would stop Spark. */
  private record Round(Engine engine, Path folder, Session session) {
    Round(Engine engine, Path folder) {
      this(
          engine,
          folder,
          new Session(completedFuture(engine), folder, Map.of("IREFINE_HOME", folder.toString())));
    }

    static Round first(EngineSettings settings) throws IOException {
      Engine engine = Engine.start(settings);
      Path folder = SparkLocalDirs.createFolder();
      SampleTable.write(folder.resolve(FILE), ROWS);
      return new Round(engine, folder);
    }

    Round next() {
      engine.releaseAll();
      return new Round(engine, folder);
    }
  }
}
