package dev.irefine.magics.jupyterlab;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.editing.Dependents;
import dev.irefine.magics.editing.HistoryEditor;
import dev.irefine.magics.editing.NotebookEdit;
import dev.irefine.magics.editing.NotebookEditor;
import dev.irefine.magics.editing.UndoneEdit;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.ConflictPolicy;
import java.util.Deque;
import java.util.List;

/** Carries out the clicks that undo, redo, move or rewrite a step. */
final class HistoryClicks {
  private final NotebookEditor editor;
  private final ClickedTable table;
  private final HistoryEditor history;
  private final Deque<UndoneEdit> undone;

  /**
   * Works on one project.
   *
   * @param undone the edits that can be redone, the next first. It is changed in place
   */
  HistoryClicks(NotebookEditor editor, ClickedTable table, Deque<UndoneEdit> undone) {
    this.editor = editor;
    this.table = table;
    this.history = new HistoryEditor(editor, table.present().name());
    this.undone = undone;
  }

  /** The steps that stand in the way of an undo, as the user should read them. */
  private List<String> dependents(JsonFields click) {
    return policy(click) == ConflictPolicy.REFUSE
        ? history.dependents(step(click, "step")).stream().map(history.steps()::name).toList()
        : List.of();
  }

  NotebookEdit undo(JsonFields click) {
    int position = table.present().history().position();
    if (click.has("step")) {
      List<String> dependents = dependents(click);
      if (!dependents.isEmpty()) {
        throw new Refusal(
            "undo " + history.steps().name(step(click, "step")),
            "%s %s on it. Take out all of them, or only this one."
                .formatted(
                    CellView.abridge(Words.list(dependents), 600),
                    dependents.size() == 1 ? "depends" : "depend"),
            new Dependents(dependents));
      }
      return undo(editor, step(click, "step"), policy(click));
    }
    int last = !click.has("to") ? position - 1 : click.integer("to") == 0 ? 0 : step(click, "to");
    if (last < 0 || last >= position) {
      throw new Refusal(
          "undo", "no step is applied after that point, so there is nothing to take out.");
    }
    NotebookEdit edit = undo(editor, position, policy(click));
    for (int number = position - 1; number > last; number--) {
      edit = undo(editor.on(edit.state()), number, policy(click));
    }
    return last == position - 1
        ? edit
        : edit.saying(Message.of("Took out steps " + (last + 1) + " to " + position));
  }

  NotebookEdit redo() {
    SessionState state = editor.state();
    UndoneEdit next = undone.peek();
    if (next != null
        && next.project().equals(table.present().name())
        && next.canBeRedoneIn(state.order(), editor.interpreter())) {
      return undone.pop().redo(state);
    } else if (!state.journal().parked().isEmpty()) {
      return editor.catchUp();
    }
    undone.clear();
    return history
        .removeTypedUndo()
        .orElseThrow(
            () ->
                new Refusal(
                    "redo",
                    "this notebook has undone no step. For the undone steps of a saved project, type %redo in a cell."));
  }

  NotebookEdit move(JsonFields click) {
    int number = step(click, "step");
    int position = step(click, "to");
    if (number == position || Math.max(number, position) > table.present().history().position()) {
      throw new Refusal(
          "move " + history.steps().name(number),
          "it can only take the place of another step, and both must be applied.");
    }
    undone.clear();
    return history.move(number, position, policy(click));
  }

  NotebookEdit rewrite(JsonFields click) {
    undone.clear();
    return history.rewrite(step(click, "replaces"), Magics.write(MagicCall.read(click)));
  }

  private int step(JsonFields request, String field) {
    return table.step(request.integer(field), history.steps().all());
  }

  private NotebookEdit undo(NotebookEditor from, int number, ConflictPolicy policy) {
    var edited = new HistoryEditor(from, table.present().name());
    NotebookEdit edit = edited.undo(number, policy);
    if (from.state().followsNotebook()) {
      undone.push(
          new UndoneEdit(
              edited.project(), edited.steps().name(number), from.state(), edit.state().order()));
    }
    return edit;
  }

  private static ConflictPolicy policy(JsonFields click) {
    return click.flag("cascade", false)
        ? ConflictPolicy.CASCADE
        : click.flag("force", false) ? ConflictPolicy.FORCE : ConflictPolicy.REFUSE;
  }
}
