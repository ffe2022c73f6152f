package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.plugin.Plugins;
import dev.irefine.grid.source.Addresses;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Logging;
import dev.irefine.grid.spark.Settings;
import dev.irefine.grid.spark.Version;
import dev.irefine.magics.live.Questions;
import dev.irefine.magics.live.Rehearsal;
import dev.irefine.magics.run.AskingLine;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.CellRun;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.Progress;
import dev.irefine.magics.run.Surroundings;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.typing.Completeness;
import dev.irefine.magics.typing.Completer;
import dev.irefine.magics.typing.Completions;
import dev.irefine.magics.typing.Inspector;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import dev.irefine.workflow.project.Workspace;
import dev.irefine.workflow.saved.OverwriteGuard;
import dev.irefine.workflow.web.Web;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
  private final Web web;
  private final Statements interpreter;
  private final OverwriteGuard overwriteGuard = new OverwriteGuard();
  private final Interrupter interrupter = new Interrupter();
  private volatile Workspace workspace;
  private Journal journal = Journal.EMPTY;
  private CellOrder order = CellOrder.UNKNOWN;
  private Set<Version> shown = Set.of();
  private Set<Version> watched = Set.of();

  /** A session on an engine that may still be starting. */
  public Session(
      CompletableFuture<Engine> engine, Path directory, Map<String, String> environment) {
    this.engine = new StartingEngine(engine);
    this.directory = directory;
    this.environment = environment;
    this.web = new Web(directory, environment);
    this.interpreter = new Statements(environment);
    this.workspace = interpreter.initialWorkspace();
  }

  /** Returns at once, while Spark starts on another thread. */
  public static Session start(Path directory, Map<String, String> environment) {
    Settings settings = Settings.from(environment);
    Logging.toFile(settings);
    return new Session(StartingEngine.start(settings), directory, environment);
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
    web.watchedBy(new AskingLine(progress, output));
    List<Statement> statements = CellParser.parse(code);
    CellOrder running =
        order.starting(
            cellId,
            interpreter.changesIn(code),
            statements.stream().anyMatch(Statements::usesSelection));
    var run = new CellRun(surroundings(progress, running), interpreter, workspace, journal);
    try {
      interrupter.guard(() -> run.run(statements, cellId));
      workspace = run.workspace();
      journal = run.journal();
      order = running.finished(journal);
      shown = run.displays().versions().isEmpty() ? shown : run.displays().versions();
    } catch (Refusal | Interruption failure) {
      if (cellId != null
          && !order.has(cellId)
          && !statements.stream().allMatch(interpreter::onlyLooks)) {
        journal = journal.holdingPlace(cellId, workspace);
      }
      if (failure instanceof Refusal refusal && refusal.isUnderStrict() && !statements.isEmpty()) {
        String line =
            StringUtils.abbreviate(
                Addresses.shown(statements.get(run.inHand()).firstLine()), QUOTED_CHARACTERS);
        throw refusal.during(
            "go on at line " + CellParser.lineOf(code, run.inHand()) + " (" + line + ")");
      }
      throw failure;
    } finally {
      progress.clear();
      release();
    }
    run.displays().deliver(output);
  }

  /**
   * Takes a message from the JupyterLab extension, which may tell the notebook's {@code cells}, and
   * may put {@link Questions} about a project.
   */
  public ObjectNode answer(JsonNode json) {
    var message = new Fields(json);
    if (message.has("cells")) {
      var cells = new LinkedHashMap<String, List<Statement>>();
      message
          .objects("cells")
          .forEach(cell -> cells.put(cell.text("id"), interpreter.changesIn(cell.text("source"))));
      order = order.withCells(cells);
    }
    ObjectNode answer =
        Fields.object().set("projects", Fields.array(workspace.projects().keySet()));
    if (message.has("project")) {
      var rehearsal =
          new Rehearsal(
              surroundings(new Progress(Output.NOWHERE), order),
              interpreter,
              workspace,
              journal,
              new HashSet<>());
      try {
        interrupter.guard(() -> answer.setAll(Questions.answer(message, rehearsal)));
        watched = rehearsal.versions().isEmpty() ? watched : rehearsal.versions();
      } finally {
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
    run(Replay.cell(recipe, input, target, options), null, output);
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
    return new Completer(workspace, directory).complete(code, cursor);
  }

  public Optional<Display> inspect(String code, int cursor) {
    return Inspector.inspect(code, cursor, workspace);
  }

  /** Stops Spark. If it is still starting, the end of the process will. */
  @Override
  public void close() {
    web.close();
    engine.started().ifPresent(Engine::close);
  }

  private Surroundings surroundings(Progress progress, CellOrder cells) {
    return new Surroundings(
        engine::await, directory, environment, web, overwriteGuard, progress, cells);
  }

  private void release() {
    web.keepRunning(workspace.pending());
    Set<Version> roots = new HashSet<>(workspace.versions());
    roots.addAll(shown);
    roots.addAll(watched);
    engine.started().ifPresent(ready -> ready.retain(roots));
  }
}
