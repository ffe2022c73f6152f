package dev.irefine.magics;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Settings;
import dev.irefine.grid.spark.Version;
import dev.irefine.magics.run.CellRun;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.Progress;
import dev.irefine.magics.run.Surroundings;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import dev.irefine.workflow.project.Workspace;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs the cells of one notebook, one at a time. A cell is atomic: if it fails or is interrupted,
 * the projects are as they were before it.
 */
public final class Session implements AutoCloseable {
  private final CompletableFuture<Engine> engine;
  private final Path directory;
  private final Statements interpreter;
  private final Interrupter interrupter = new Interrupter();
  private volatile Workspace workspace;
  private Journal journal = Journal.EMPTY;
  private Set<Version> shown = Set.of();

  /** A session on an engine that may still be starting. */
  public Session(
      CompletableFuture<Engine> engine, Path directory, Map<String, String> environment) {
    this.engine = engine;
    this.directory = directory;
    this.interpreter = new Statements(environment);
    this.workspace = interpreter.initialWorkspace();
  }

  /** Returns at once, while Spark starts on another thread. */
  public static Session start(Path directory, Map<String, String> environment) {
    Settings settings = Settings.from(environment);
    Engine.logTo(settings);
    return new Session(
        CompletableFuture.supplyAsync(() -> Engine.start(settings), Session::onDaemon),
        directory,
        environment);
  }

  /**
   * Runs a cell, and then delivers its displays.
   *
   * @param cellId the front end's name for the cell, if it gives one
   * @throws Refusal with the whole message for the user
   * @throws Interruption after {@link #interrupt}
   */
  public void run(String code, @Nullable String cellId, Output output) {
    var progress = new Progress(output);
    var run =
        new CellRun(
            new Surroundings(this::engine, directory, progress), interpreter, workspace, journal);
    List<Statement> statements = CellParser.parse(code);
    try {
      interrupter.guard(() -> run.run(statements, cellId));
      workspace = run.workspace();
      journal = run.journal();
      shown = run.displays().versions().isEmpty() ? shown : run.displays().versions();
    } catch (Refusal | Interruption failure) {
      if (cellId != null && !statements.stream().allMatch(interpreter::onlyLooks)) {
        journal = journal.holdingPlace(cellId, workspace);
      }
      throw failure;
    } finally {
      progress.clear();
      release();
    }
    run.displays().deliver(output);
  }

  /**
   * Loads a file, applies a recipe and exports the result.
   *
   * @param options those of {@code %load} and {@code %apply}, as the words of a command line
   */
  public void replay(Path recipe, Path input, Path target, List<String> options, Output output) {
    run(Replay.cell(recipe, input, target, options), null, output);
  }

  /** Stops the cell that is running, if one is. Any thread may call this. */
  public void interrupt() {
    interrupter.interrupt();
  }

  /** Whether a console should run this text now, rather than ask for another line. */
  public static boolean isComplete(String code) {
    return Typing.isComplete(code);
  }

  public Completions complete(String code, int cursor) {
    return Typing.complete(
        code,
        cursor,
        workspace.currentProject().map(project -> project.grid().names()).orElse(List.of()));
  }

  public Optional<Display> inspect(String code, int cursor) {
    return Typing.inspect(code, cursor);
  }

  /** Stops Spark. If it is still starting, the end of the process will. */
  @Override
  public void close() {
    started().ifPresent(Engine::close);
  }

  private void release() {
    Set<Version> roots = new HashSet<>(workspace.versions());
    roots.addAll(shown);
    started().ifPresent(ready -> ready.retain(roots));
  }

  private Optional<Engine> started() {
    return engine.isCompletedExceptionally()
        ? Optional.empty()
        : Optional.ofNullable(engine.getNow(null));
  }

  private Engine engine() {
    try {
      return engine.get();
    } catch (InterruptedException e) {
      throw new Interruption();
    } catch (ExecutionException e) {
      String cause = ExceptionUtils.getRootCauseMessage(e);
      throw new Refusal(
          "start Spark",
          cause + ". Check IREFINE_SPARK_MASTER and IREFINE_JAVA_OPTS, and restart the kernel.",
          e);
    }
  }

  private static void onDaemon(Runnable work) {
    var thread = new Thread(work, "spark-starter");
    thread.setDaemon(true);
    thread.start();
  }
}
