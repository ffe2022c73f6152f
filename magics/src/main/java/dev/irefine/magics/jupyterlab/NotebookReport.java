package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.editing.UndoneEdit;
import dev.irefine.magics.reference.Referents;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.NotebookCell;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.run.StaleCell;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the extension and the kernel tell each other about the notebook as a whole. */
final class NotebookReport {
  private NotebookReport() {}

  /**
   * Takes in the reported {@code cells}. A new kernel also takes the {@code referents} that an
   * earlier one left in the notebook's metadata.
   */
  static SessionState read(JsonFields message, SessionState state, Interpreter interpreter) {
    if (!message.has("cells")) {
      return state;
    }
    var cells = new ArrayList<NotebookCell>();
    message
        .objects("cells")
        .forEach(
            cell ->
                cells.add(
                    NotebookCell.of(
                        cell.text("id"),
                        cell.text("source"),
                        cell.flag("hasRun", false),
                        interpreter)));
    boolean isNew = !state.order().isKnown() && state.journal().entries().isEmpty();
    SessionState reported = state.withOrder(CellOrder.of(cells));
    return isNew
        ? reported.withJournal(new Journal(remembered(message, state), state.journal().job()))
        : reported;
  }

  /** Adds the fields that every answer has. */
  static void write(ObjectNode answer, SessionState state, List<UndoneEdit> undone) {
    Workspace workspace = state.workspace();
    answer
        .put("current", workspace.current())
        .set("projects", JsonFields.array(workspace.projects().keySet()));
    var outOfDate = new ArrayList<String>();
    state.journal().parked().stream()
        .map(Entry::failure)
        .filter(failure -> !failure.isEmpty())
        .limit(1)
        .forEach(outOfDate::add);
    outOfDate.addAll(StaleCell.describe(StaleCell.find(state.journal(), state.order(), workspace)));
    answer.set("outOfDate", JsonFields.array(outOfDate));
    ArrayNode redo = answer.putArray("redo");
    undone.forEach(
        edit ->
            redo.addObject().put("project", edit.project()).put("description", edit.description()));
    ArrayNode referents = answer.putArray("referents");
    for (Entry entry : state.journal().entries()) {
      if (entry.referents() != null) {
        referents.add(
            entry
                .referents()
                .toJson()
                .put("cell", entry.cell())
                .put("statement", entry.statement().source()));
      }
    }
  }

  /** Metadata that has been damaged is ignored, which leaves each number as it is written. */
  private static List<Entry> remembered(JsonFields message, SessionState state) {
    try {
      var entries = new ArrayList<Entry>();
      for (JsonFields json : message.objects("referents")) {
        for (Statement statement : CellParser.parse(json.text("statement"))) {
          entries.add(
              Entry.unrun(json.text("cell", ""), statement, state.workspace())
                  .keeping(Map.of(), Referents.read(json)));
        }
      }
      return entries;
    } catch (Refusal damaged) {
      return List.of();
    }
  }
}
