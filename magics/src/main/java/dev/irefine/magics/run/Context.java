package dev.irefine.magics.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.source.Addresses;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.syntax.Call;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.workflow.history.Action;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import dev.irefine.workflow.web.Inquiry;
import dev.irefine.workflow.web.Manners;
import dev.irefine.workflow.web.Web;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One statement while it runs: what it can reach, and what it has changed and shown. */
public final class Context {
  private final Surroundings surroundings;
  private final Supplier<Journal> journal;
  private final Map<Object, Object> keptBefore;
  private final @Nullable Displays displays;
  private final Map<Object, Object> kept = new HashMap<>();
  private final List<Step> stepsMade = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final ObjectNode origin = Fields.object();
  private final List<String> notes = new ArrayList<>();
  private Manners manners = Manners.POLITE;
  private Workspace workspace;
  private boolean updated;
  private boolean loaded;
  private boolean rehearsal;
  private Optional<CellRun.Resumption> resumption = Optional.empty();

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
    this.displays = displays;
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

  public Web web() {
    return surroundings.web();
  }

  /** Sets how this statement's steps ask their services. */
  public void askWith(Manners chosen) {
    manners = chosen;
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
  }

  /**
   * Applies an operation as the next step. In a replay it has the time and seed that it first had,
   * and its answers.
   */
  public Step append(Operation operation, @Nullable String label, boolean lenient) {
    Pending.awaitInputs(this, operation);
    Inquiry inquiry =
        operation instanceof ServiceOperation asking
            ? once(
                List.of(stepsMade.size(), asking.service().scope()),
                Inquiry.class,
                () -> new Inquiry(web(), manners))
            : null;
    Circumstances now = workspace.circumstances();
    Circumstances first = once(stepsMade.size(), Circumstances.class, () -> now);
    update(
        project()
            .then(
                new Action(
                    operation, now.at(first.time(), first.seed()), label, lenient, inquiry)));
    History history = project().history();
    stepsMade.add(history.step(history.position()));
    return history.step(history.position());
  }

  /** Does some work, unless this is a replay and the statement did it before under an equal key. */
  public <T> T once(Object key, Class<T> type, Supplier<T> work) {
    T value = keptBefore.containsKey(key) ? type.cast(keptBefore.get(key)) : work.get();
    kept.put(key, value);
    return value;
  }

  /** Asks for the parked statements to be dealt with, once this one is done. */
  public void resume(CellRun.Resumption request) {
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
    keep(List.of(rows.live()));
    return rows;
  }

  /** A path as the user typed it, from the notebook's folder or from {@code ~}. */
  public Path path(String typed) {
    if (Addresses.isAddress(typed)) {
      throw new Refusal(
          "use " + Addresses.shown(typed),
          "it is an address, and this takes a path on this machine. Use such a path, and copy the file.");
    }
    try {
      return typed.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), typed.substring(2))
          : surroundings.directory().resolve(typed);
    } catch (InvalidPathException e) {
      throw new Refusal(
          "use the path \"" + typed + "\"",
          "it is not valid here (" + e.getReason() + "). Choose another.",
          e);
    }
  }

  /**
   * Parses an expression that the user has just typed. The values of its parameters are written
   * into it, so that its step stands alone in a recipe.
   */
  public Expression expression(String code) {
    Expression expression = Expression.parse(code.strip().replaceFirst("(\\n\\s*#.*)++\\z", ""));
    String ignored = expression.ignoredText();
    String cause = "it is complete before " + CellView.abridge(ignored, 40);
    if (expression.lacksResult()) {
      throw new Refusal(
          "read the Python expression",
          "it has no return, so every result would be null. End it as in: return value.lower()");
    } else if (ignored.matches("[)\\];\\s]+")) {
      warn("In the expression, " + cause + ", which was ignored.");
    } else if (!ignored.isEmpty() && !ignored.startsWith("#")) {
      throw new Refusal(
          "read the expression",
          cause + ". Check the brackets. Conditions are joined as in and(a, b).");
    }
    expression.dependencies().parameters().forEach(this::parameter);
    return expression.withParameters(workspace.parameters());
  }

  /** The value of a parameter, which must have been set. */
  public @Nullable Object parameter(String name) {
    if (!workspace.parameters().containsKey(name)) {
      String remedy =
          Spelling.suggest(
              name,
              workspace.parameters().keySet(),
              "Set it with a line such as " + name + " = \"value\".");
      throw new Refusal("read params." + name, "there is no such parameter. " + remedy);
    }
    return workspace.parameters().get(name);
  }

  /**
   * Whether nothing will be shown, so that work done only for a display can be skipped. Under
   * {@code %strict} it cannot be, since it may find a warning.
   */
  public boolean isReplay() {
    return displays == null && !workspace.strict();
  }

  /** Whether it is only tried for a live view, and so must leave pending steps alone. */
  public boolean isRehearsal() {
    return rehearsal;
  }

  /** Under {@code %strict}, fails the cell if there are warnings: these, or pending ones. */
  public void requireNoWarning(List<String> found) {
    List<String> all = Stream.concat(found.stream(), warnings.stream()).toList();
    if (workspace.strict() && !all.isEmpty()) {
      throw Refusal.underStrict(all);
    }
  }

  /** Adds a note to the next display. */
  public void note(String note) {
    notes.add(note);
  }

  /** Adds a warning to the next display. */
  public void warn(String warning) {
    warnings.add(warning);
  }

  public void show(Message message) {
    show(message, Message::display);
  }

  /** Shows a view under a message, to which any pending warnings are added. */
  public void show(Message message, Function<Message, Display> view) {
    requireNoWarning(message.warnings());
    if (displays != null) {
      workspace.currentProject().ifPresent(project -> origin.put("project", project.name()));
      displays.add(
          view.apply(message.noting(notes).warning(warnings))
              .with("origin", origin.deepCopy().put("loaded", loaded)));
    }
    notes.clear();
    warnings.clear();
  }

  /** Records in its displays the call that made them, so that a front end can ask for them anew. */
  public void showCall(Call call) {
    origin.set("call", call.toJson());
  }

  /** Shows the notes and warnings that no display has taken. */
  public void showRemarks() {
    if (!notes.isEmpty() || !warnings.isEmpty()) {
      show(Message.of(""));
    }
  }

  public void result(String text) {
    showRemarks();
    if (displays != null) {
      displays.addResult(Display.plain(text));
    }
  }

  /** Notes versions behind what is on show, which the next cell is likely to want again. */
  public void keep(Collection<Version> versions) {
    if (displays != null) {
      displays.versions().addAll(versions);
    }
  }

  /** Fills in a pending step's cells, which is no change of the statement's own. */
  void settle(Project project) {
    workspace = workspace.replacing(project);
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

  List<Step> stepsMade() {
    return stepsMade;
  }

  Optional<CellRun.Resumption> resumption() {
    return resumption;
  }
}
