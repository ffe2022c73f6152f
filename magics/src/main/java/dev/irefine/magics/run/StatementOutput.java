package dev.irefine.magics.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The output of one statement: its displays, and the notes and warnings queued for the next one.
 */
public final class StatementOutput {
  private final @Nullable Displays displays;
  private final Supplier<Workspace> workspace;
  private final ObjectNode origin = JsonFields.object().put("loaded", false);
  private final List<String> notes = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /**
   * Starts with nothing queued.
   *
   * @param displays null in a replay, which shows nothing
   * @param workspace gives the statement's current workspace
   */
  StatementOutput(@Nullable Displays displays, Supplier<Workspace> workspace) {
    this.displays = displays;
    this.workspace = workspace;
  }

  /**
   * Whether to compute reports. A replay shows nothing and skips them, except under {@code
   * %strict}, where a report's warning must fail the cell.
   */
  public boolean needsReports() {
    return displays != null || workspace.get().strict();
  }

  /** Adds a note to the next display. */
  public void note(String note) {
    notes.add(note);
  }

  /** Adds a warning to the next display. */
  void warn(String warning) {
    warnings.add(warning);
  }

  /** Under {@code %strict}, fails the cell if there are any warnings, given or queued. */
  public void requireNoWarning(List<String> found) {
    List<String> all = Stream.concat(found.stream(), warnings.stream()).toList();
    if (workspace.get().strict() && !all.isEmpty()) {
      throw Refusal.underStrict(all);
    }
  }

  /** The same, with a line above the warnings that says what they are about. */
  public void requireNoWarning(List<String> found, String heading) {
    if (!found.isEmpty() || !warnings.isEmpty()) {
      requireNoWarning(Stream.concat(Stream.of(heading + ":"), found.stream()).toList());
    }
  }

  /** Shows a view under a message, to which the queued notes and warnings are added. */
  void show(Message message, Function<Message, Display> view) {
    requireNoWarning(message.warnings());
    if (displays != null) {
      workspace.get().currentProject().ifPresent(project -> origin.put("project", project.name()));
      displays.add(
          view.apply(message.noting(notes).warning(warnings)).with("origin", origin.deepCopy()));
    }
    notes.clear();
    warnings.clear();
  }

  /** Shows the notes and warnings that no display has taken. */
  public void showQueued() {
    if (!notes.isEmpty() || !warnings.isEmpty()) {
      show(Message.of(""), Message::display);
    }
  }

  public void result(String text) {
    showQueued();
    if (displays != null) {
      displays.addResult(Display.plain(text));
    }
  }

  /** Keeps the column versions behind a display cached, since the next cell may need them again. */
  public void keep(Collection<ColumnVersion> versions) {
    if (displays != null) {
      displays.versions().addAll(versions);
    }
  }

  /** Records the call in its displays, so that the front end can rerun it to refresh them. */
  public void recordCall(MagicCall call) {
    origin.set("call", call.toJson());
  }

  /** Records in the displays that the project has just been loaded. */
  void recordLoad() {
    origin.put("loaded", true);
  }
}
