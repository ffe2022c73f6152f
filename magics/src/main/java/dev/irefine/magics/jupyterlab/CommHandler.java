package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.editing.Dependents;
import dev.irefine.magics.editing.NotebookEdit;
import dev.irefine.magics.editing.NotebookEditor;
import dev.irefine.magics.editing.ProjectSteps;
import dev.irefine.magics.editing.StepInsertion;
import dev.irefine.magics.editing.UndoneEdit;
import dev.irefine.magics.run.CellContext;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Answers the comm messages of the JupyterLab extension. A message may report the notebook's {@code
 * cells}, ask to {@code catchUp}, or name a {@code project} with a {@code click} and any number of
 * view requests under {@code looks}. View requests see the effect of the click, unless that needs a
 * cell to run first.
 */
public final class CommHandler {
  private final Interpreter interpreter;
  private final Revisions revisions = new Revisions();
  private List<UndoneEdit> undone = List.of();

  public CommHandler(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** Call this when a cell has changed the workspace, which the undone steps were not made for. */
  public void forgetUndone() {
    undone = List.of();
  }

  /** The session with the cells that a message reports. */
  public SessionState withReportedCells(JsonFields message, SessionState state) {
    SessionState reported = NotebookReport.read(message, state, interpreter);
    for (int i = 0; i < undone.size() && message.has("cells"); i++) {
      UndoneEdit edit = undone.get(i);
      if (edit.isRedoneIn(reported.order())) {
        undone = List.copyOf(undone.subList(i + 1, undone.size()));
        return edit.restore(reported);
      }
    }
    return reported;
  }

  /**
   * Fills in the answer to a message, and returns the session as the message leaves it.
   *
   * @param versions collects the column versions that the views read
   */
  public SessionState answer(
      JsonFields message,
      CellContext cellContext,
      SessionState state,
      Set<ColumnVersion> versions,
      ObjectNode answer) {
    String project = message.text("project", "");
    var editor = new NotebookEditor(cellContext, interpreter, state);
    var redoable = new ArrayDeque<>(undone);
    NotebookEdit edit = null;
    if (message.flag("catchUp", false)) {
      edit = editor.catchUp();
      redoable.clear();
    } else if (message.has("click")) {
      try {
        edit = click(message.fields("click"), editor, project, versions, redoable);
      } catch (Refusal refusal) {
        if (!(refusal.getCause() instanceof Dependents dependents)) {
          throw refusal;
        }
        answer
            .put("error", refusal.getMessage())
            .set("dependents", JsonFields.array(dependents.names()));
        return state;
      }
    }
    SessionState after = edit == null ? state : edit.state();
    if (edit != null) {
      answer.set("changes", edit.changesTo(state.order()));
      answer.set("run", JsonFields.array(edit.toRun()));
      answer.putArray("messages").addAll(edit.messages());
    }
    if (message.has("project") && (edit == null || edit.toRun().isEmpty())) {
      look(message, editor.on(after), versions, answer);
    }
    undone = List.copyOf(redoable);
    boolean canRedo = !undone.isEmpty() && undone.get(0).canBeRedoneIn(after.order(), interpreter);
    NotebookReport.write(answer, after, canRedo ? undone : List.of());
    return after;
  }

  private NotebookEdit click(
      JsonFields click,
      NotebookEditor editor,
      String project,
      Set<ColumnVersion> versions,
      Deque<UndoneEdit> redoable) {
    DryRun dryRun = dryRun(editor, project, versions);
    String on = click.text("on");
    if (on.equals("magic") && (project.isEmpty() || click.text("magic").matches("load|open"))) {
      return new StepInsertion(editor)
          .add("", List.of(Magics.write(MagicCall.read(click)).toString()));
    } else if (on.equals("facets")) {
      return editor.setFacets(FacetClick.apply(click, dryRun).project(), FacetChanges::write);
    }
    ClickedTable table = revisions.shownTo(click, dryRun.project());
    var history = new HistoryClicks(editor, table, redoable);
    if (on.equals("undo")) {
      return history.undo(click);
    } else if (on.equals("redo")) {
      return history.redo();
    } else if (on.equals("move")) {
      return history.move(click);
    } else if (click.has("replaces")) {
      return history.rewrite(click);
    }
    var generated = new GeneratedCells(dryRun);
    ClickHandler.write(click, dryRun, table, generated);
    NotebookEdit edit = generated.insert(editor, project);
    if (edit.toRun().isEmpty()) {
      redoable.clear();
    }
    return edit;
  }

  private void look(
      JsonFields message, NotebookEditor editor, Set<ColumnVersion> versions, ObjectNode answer) {
    String project = message.text("project");
    DryRun dryRun = dryRun(editor, project, versions);
    if (!project.isEmpty()) {
      answer.put("revision", revisions.of(dryRun.project()));
    }
    ArrayNode answers = answer.putArray("looks");
    for (JsonFields request : message.objects("looks")) {
      try {
        answers.add(look(request, new ProjectSteps(editor, project), dryRun));
      } catch (Refusal refusal) {
        answers.addObject().put("error", refusal.getMessage());
      }
    }
  }

  private ObjectNode look(JsonFields request, ProjectSteps steps, DryRun dryRun) {
    boolean isCall = request.text("at").equals("call");
    if (!isCall && !request.has("before")) {
      return ViewRequests.answer(request, dryRun);
    }
    int step =
        revisions
            .shownTo(request, dryRun.project())
            .step(request.integer(isCall ? "step" : "before"), steps.all());
    return isCall
        ? steps.call(step).toJson()
        : ViewRequests.answer(request, dryRun.on(steps.before(step)));
  }

  private DryRun dryRun(NotebookEditor editor, String project, Set<ColumnVersion> versions) {
    SessionState state = editor.state();
    var dryRun =
        new DryRun(editor.cellContext(), interpreter, state.workspace(), state.journal(), versions);
    return project.isEmpty() ? dryRun : dryRun.in(project);
  }
}
