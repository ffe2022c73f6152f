package dev.irefine.magics.run;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.Output;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One cell while it runs. Its changes and its displays are held here, and take effect only if the
 * whole cell succeeds.
 */
public final class Context {
  private final Supplier<Engine> engine;
  private final Path directory;
  private final Progress progress;
  private final List<Consumer<Output>> outputs = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Set<Version> shown = new HashSet<>();
  private Workspace workspace;

  /**
   * @param engine waits until Spark has started
   */
  public Context(Workspace workspace, Supplier<Engine> engine, Path directory, Progress progress) {
    this.workspace = workspace;
    this.engine = engine;
    this.directory = directory;
    this.progress = progress;
  }

  public Engine engine() {
    return engine.get();
  }

  public Progress progress() {
    return progress;
  }

  public Workspace workspace() {
    return workspace;
  }

  public void update(Workspace next) {
    workspace = next;
  }

  /** Adds or replaces a project, and makes it current. */
  public void update(Project project) {
    workspace = workspace.with(project);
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
    try {
      return typed.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), typed.substring(2))
          : directory.resolve(typed);
    } catch (InvalidPathException e) {
      throw new Refusal(
          "use the path \"" + typed + "\"",
          "it is not valid here (" + e.getReason() + "). Choose another.",
          e);
    }
  }

  /**
   * Parses an expression that the user has just typed, which deserves more care than a recipe's.
   */
  public Expression expression(String code) {
    Expression expression = Expression.parse(code.strip());
    String ignored = expression.ignoredText();
    if (!ignored.isEmpty() && !ignored.startsWith("#")) {
      warn(
          "The expression is complete before "
              + CellView.abridge(ignored, 40)
              + ", which was ignored.");
    }
    for (String name : expression.dependencies().parameters()) {
      if (!workspace.parameters().containsKey(name)) {
        String remedy =
            Spelling.suggest(
                name,
                workspace.parameters().keySet(),
                "Set it with a line such as " + name + " = \"value\".");
        throw new Refusal("read params." + name, "there is no such parameter. " + remedy);
      }
    }
    return expression;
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
    Display display = view.apply(message.warning(warnings));
    warnings.clear();
    outputs.add(output -> output.display(display));
  }

  public void result(String text) {
    if (!warnings.isEmpty()) {
      show(Message.of(""));
    }
    outputs.add(output -> output.result(Display.plain(text)));
  }

  /** Notes versions behind what is on show, which the next cell is likely to want again. */
  public void keep(Collection<Version> versions) {
    shown.addAll(versions);
  }

  public Set<Version> kept() {
    return shown;
  }

  public void deliver(Output output) {
    outputs.forEach(one -> one.accept(output));
  }
}
