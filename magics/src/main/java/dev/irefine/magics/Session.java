package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.Logging;
import dev.irefine.engine.spark.SparkMonitor;
import dev.irefine.formats.encoding.EncodedBytes;
import dev.irefine.formats.source.Addresses;
import dev.irefine.magics.completion.Completeness;
import dev.irefine.magics.completion.Completer;
import dev.irefine.magics.completion.Completions;
import dev.irefine.magics.completion.Inspector;
import dev.irefine.magics.jupyterlab.CommHandler;
import dev.irefine.magics.python.PythonSession;
import dev.irefine.magics.run.CellContext;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.CellRun;
import dev.irefine.magics.run.Displays;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.Progress;
import dev.irefine.magics.run.RequestProgress;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.plugin.Plugins;
import dev.irefine.workflow.saved.OverwriteGuard;
import dev.irefine.workflow.web.WebSession;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs the cells of one notebook, one at a time. A cell is atomic: if it fails or is interrupted,
 * the projects are as they were before it.
 */
public final class Session implements AutoCloseable {
  private static final int QUOTED_CHARACTERS = 100;

  private final StartingEngine engine;
  private final Path directory;
  private final Map<String, String> environment;
  private final WebSession web;
  private final PythonSession python;
  private final StatementInterpreter interpreter;
  private final OverwriteGuard overwriteGuard = new OverwriteGuard();
  private final Interrupter interrupter = new Interrupter();
  private final CommHandler commHandler;
  private volatile SessionState state;
  private Set<ColumnVersion> shown = Set.of();
  private Set<ColumnVersion> watched = Set.of();

  /** A session on an engine that may still be starting. */
  public Session(
      CompletableFuture<Engine> engine, Path directory, Map<String, String> environment) {
    this.engine = new StartingEngine(engine);
    this.directory = directory;
    this.environment = environment;
    this.web = new WebSession(directory, environment);
    this.python = new PythonSession(this.engine::await, directory, environment);
    this.interpreter = new StatementInterpreter(environment);
    this.commHandler = new CommHandler(interpreter);
    this.state = new SessionState(interpreter.initialWorkspace(), Journal.EMPTY, CellOrder.UNKNOWN);
  }

  /** Returns at once, while Spark starts on another thread. */
  public static Session start(Path directory, Map<String, String> environment) {
    EngineSettings settings = EngineSettings.from(environment);
    Logging.toFile(settings);
    EncodedBytes.preloadDetector();
    return new Session(StartingEngine.start(settings, environment), directory, environment);
  }

  /**
   * Runs a cell, and then delivers its displays.
   *
   * @param cellId the front end's name for the cell, if it gives one
   * @throws Refusal with the whole message for the user
   * @throws Interruption after {@link #interrupt}
   */
  public void run(String code, @Nullable String cellId, Output output) {
    Plugins.installed().requireAllLoaded();
    var progress = new Progress(output);
    web.setListener(new RequestProgress(progress, output));
    List<Statement> statements = CellParser.parse(code);
    boolean changes = !statements.stream().allMatch(interpreter::isReadOnly);
    CellRun run = cellRun(progress, state.order().running(cellId, code, interpreter));
    try {
      interrupter.guard(() -> run.run(statements));
      if (changes || run.journal().applied().size() != state.journal().applied().size()) {
        commHandler.forgetUndone();
      }
      state = new SessionState(run.workspace(), run.journal(), state.order());
      shown = run.displays().versions().isEmpty() ? shown : run.displays().versions();
    } catch (Refusal | Interruption failure) {
      if (cellId != null && !state.order().has(cellId) && changes) {
        state = state.withJournal(state.journal().holdingPlace(cellId, state.workspace()));
      }
      if (failure instanceof Refusal refusal && refusal.isUnderStrict() && !statements.isEmpty()) {
        String line =
            StringUtils.abbreviate(
                Addresses.shown(statements.get(run.currentStatement()).firstLine()),
                QUOTED_CHARACTERS);
        throw refusal.during(
            "go on at line " + CellParser.lineOf(code, run.currentStatement()) + " (" + line + ")");
      }
      throw failure;
    } finally {
      progress.clear();
      release();
    }
    run.displays().deliver(output);
  }

  /**
   * Takes out the steps of cells that the front end has deleted. With the JupyterLab extension this
   * does nothing, since the cells that it reports say more.
   */
  public void delete(Set<String> cellIds, Output output) {
    if (!state.order().isKnown()) {
      CellRun run = cellRun(new Progress(Output.NOWHERE), state.order());
      interrupter.guard(() -> run.takeOut(cellIds));
      state = new SessionState(run.workspace(), run.journal(), state.order());
      run.displays().deliver(output);
    }
  }

  /** What an expression, or a magic that only looks, would display last. It changes nothing. */
  public Display evaluate(String code) {
    List<Statement> statements = CellParser.parse(code);
    var displays = new Displays();
    for (Statement statement : statements) {
      if (!interpreter.onlyLooks(statement)) {
        throw new Refusal(
            "evaluate " + statement.firstLine(),
            "it may change or write something. Run it in a cell.");
      }
      CellContext context = cellContext(new Progress(Output.NOWHERE), state.order());
      interrupter.guard(
          () ->
              CellRun.dryRun(
                  context, interpreter, state.workspace(), state.journal(), statement, displays));
    }
    return Iterables.getLast(displays.all(), Display.plain(""));
  }

  /** Answers a message from the JupyterLab extension. See {@link CommHandler}. */
  public ObjectNode answer(JsonNode json) {
    var message = new JsonFields(json);
    state = commHandler.withReportedCells(message, state);
    ObjectNode answer = JsonFields.object();
    var versions = new HashSet<ColumnVersion>();
    CellContext context = cellContext(new Progress(Output.NOWHERE), state.order());
    try {
      interrupter.guard(
          () -> state = commHandler.answer(message, context, state, versions, answer));
      watched = versions.isEmpty() ? watched : versions;
    } finally {
      if (message.has("project") || message.has("catchUp")) {
        release();
      }
    }
    return answer;
  }

  /**
   * Loads a file, applies a recipe and exports the result.
   *
   * @param options those of {@code %load} and {@code %apply}, as the words of a command line
   */
  public void replay(
      String recipe, String input, String target, List<String> options, Output output) {
    run(RunCommandCell.cell(recipe, input, target, options), null, output);
  }

  /** Whether Spark has finished starting, and has not begun to stop. */
  public boolean hasSpark() {
    return engine.started().map(SparkMonitor::new).filter(SparkMonitor::isRunning).isPresent();
  }

  /** Stops the cell that is running, if one is. Any thread may call this. */
  public void interrupt() {
    interrupter.interrupt();
  }

  /** Whether a console should run this text now, rather than ask for another line. */
  public static boolean isComplete(String code) {
    return Completeness.of(code);
  }

  public Completions complete(String code, int cursor) {
    return new Completer(state.workspace(), directory).complete(code, cursor);
  }

  public Optional<Display> inspect(String code, int cursor) {
    return Inspector.inspect(code, cursor, state.workspace());
  }

  /** Stops Python and Spark. If Spark is still starting, it stops when the process ends. */
  @Override
  public void close() {
    web.close();
    python.close();
    engine.started().ifPresent(Engine::close);
  }

  private CellRun cellRun(Progress progress, CellOrder cells) {
    return new CellRun(
        cellContext(progress, cells), interpreter, state.workspace(), state.journal());
  }

  private CellContext cellContext(Progress progress, CellOrder cells) {
    return new CellContext(
        engine::await, directory, environment, web, overwriteGuard, python, progress, cells);
  }

  private void release() {
    web.keepRunning(state.workspace().pending());
    Set<ColumnVersion> roots = new HashSet<>(state.workspace().versions());
    roots.addAll(shown);
    roots.addAll(watched);
    engine.started().ifPresent(ready -> ready.retain(roots));
  }
}
