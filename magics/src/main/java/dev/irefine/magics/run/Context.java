package dev.irefine.magics.run;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.history.Action;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.StatementId;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import dev.irefine.workflow.saved.OverwriteGuard;
import dev.irefine.workflow.web.Web;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One statement while it runs: what it can reach, and what it has changed. */
public final class Context {
  private final Surroundings surroundings;
  private final Supplier<Journal> journal;
  private final Map<Object, Object> keptBefore;
  private final Screen screen;
  private final Map<Object, Object> kept = new HashMap<>();
  private final List<Step> stepsMade = new ArrayList<>();
  private Workspace workspace;
  private @Nullable StatementId statement;
  private boolean updated;
  private boolean loaded;
  private boolean rehearsal;
  private Optional<Resumption> resumption = Optional.empty();

  /**
   * @param keptBefore what the statement kept when it last ran, if this is a replay
   * @param displays null in a replay, which shows nothing
   */
  Context(
      Surroundings surroundings,
      Workspace workspace,
      Supplier<Journal> journal,
      Map<Object, Object> keptBefore,
      @Nullable Displays displays) {
    this.surroundings = surroundings;
    this.workspace = workspace;
    this.journal = journal;
    this.keptBefore = keptBefore;
    this.screen = new Screen(displays, this::workspace);
  }

  public void show(Message message) {
    screen.show(message, Message::display);
  }

  /** Shows a view under a message. */
  public void show(Message message, Function<Message, Display> view) {
    screen.show(message, view);
  }

  /** Adds a warning to the next display. */
  public void warn(String warning) {
    screen.warn(warning);
  }

  /** For the rarer ways of telling the user something. */
  public Screen screen() {
    return screen;
  }

  public Engine engine() {
    return surroundings.engine().get();
  }

  /** The kernel's environment variables, where credentials are. */
  public Map<String, String> environment() {
    return surroundings.environment();
  }

  public Progress progress() {
    return surroundings.progress();
  }

  /** A path as the user typed it. */
  public Path path(String typed) {
    return surroundings.path(typed);
  }

  public Web web() {
    return surroundings.web();
  }

  public OverwriteGuard overwriteGuard() {
    return surroundings.overwriteGuard();
  }

  public Journal journal() {
    return journal.get();
  }

  public CellOrder order() {
    return surroundings.order();
  }

  public Workspace workspace() {
    return workspace;
  }

  /**
   * Changes the workspace. A statement that calls this is replayed when an earlier cell runs again.
   */
  public void update(Workspace next) {
    workspace = next;
    updated = true;
  }

  /** Adds or replaces a project, and makes it current. */
  public void update(Project project) {
    update(workspace.with(project));
  }

  /** As {@link #update(Project)}, for a project that starts afresh. */
  public void open(Project project) {
    update(project);
    loaded = true;
    screen.traceToLoad();
  }

  /** Makes the next step of the current project. */
  public Step append(Action action) {
    update(project().then(action.madeBy(statement)));
    History history = project().history();
    Step step = history.step(history.position());
    stepsMade.add(step);
    return step;
  }

  public List<Step> stepsMade() {
    return stepsMade;
  }

  /** Does some work, unless this is a replay and the statement did it before under an equal key. */
  public <T> T once(Object key, Class<T> type, Supplier<T> work) {
    T value = keptBefore.containsKey(key) ? type.cast(keptBefore.get(key)) : work.get();
    kept.put(key, value);
    return value;
  }

  /** Asks for the parked statements to be dealt with, once this one is done. */
  public void resume(Resumption request) {
    resumption = Optional.of(request);
  }

  /** The current project, which there must be. */
  public Project project() {
    return workspace
        .currentProject()
        .orElseThrow(() -> new Refusal("go on", "no table is loaded. Start with %load FILE."));
  }

  public GridState grid() {
    return project().grid();
  }

  /** The rows that the open facets select. */
  public RowSet matching() {
    RowSet rows = project().selection().rows(grid(), workspace.circumstances());
    screen.keep(List.of(rows.live()));
    return rows;
  }

  /** Whether it is only tried for a live view, and so must leave pending steps alone. */
  public boolean isRehearsal() {
    return rehearsal;
  }

  /** Fills in a pending step's cells, which is no change of the statement's own. */
  void settle(Project project) {
    workspace = workspace.replacing(project);
  }

  void identify(StatementId id) {
    statement = id;
  }

  void markAsRehearsal() {
    rehearsal = true;
  }

  boolean hasUpdated() {
    return updated;
  }

  boolean hasLoaded() {
    return loaded;
  }

  Map<Object, Object> kept() {
    return kept;
  }

  Optional<Resumption> resumption() {
    return resumption;
  }
}
