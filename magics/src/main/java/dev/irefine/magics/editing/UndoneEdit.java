package dev.irefine.magics.editing;

import com.google.common.collect.Iterables;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.NotebookCell;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A step that a click has undone, with the session as it was, so that a redo needs no replay.
 *
 * @param after the notebook as the undo left it
 */
public record UndoneEdit(String project, String description, SessionState before, CellOrder after) {

  /** Whether the notebook is as the undo left it, apart from facets and cells that only look. */
  public boolean canBeRedoneIn(CellOrder cells, Interpreter interpreter) {
    return recipe(cells, interpreter).equals(recipe(after, interpreter));
  }

  /** Whether the user has brought the statements back, as with Jupyter's own undo. */
  public boolean isRedoneIn(CellOrder cells) {
    return cells.changes().equals(before.order().changes());
  }

  /** The session as it was before the undo, for a notebook that has its statements again. */
  public SessionState restore(SessionState now) {
    return new SessionState(
        before.workspace(),
        new Journal(before.journal().entries(), now.journal().job()),
        now.order());
  }

  /** Brings the statements back, and with them the facets that were open. */
  public NotebookEdit redo(SessionState now) {
    CellOrder old = before.order();
    var cells = new ArrayList<>(now.order().cells());
    Predicate<NotebookCell> isNew =
        cell -> !old.has(cell.id()) && (after.has(cell.id()) || !cell.changes().isEmpty());
    cells.stream().filter(isNew).forEach(this::requireNothingTyped);
    cells.removeIf(isNew);
    int next = 0;
    for (NotebookCell cell : old.cells()) {
      int index = Iterables.indexOf(cells, other -> other.id().equals(cell.id()));
      if (index >= 0) {
        cells.set(index, redone(cells.get(index), cell));
        next = index + 1;
      } else if (!cell.changes().isEmpty() || !after.has(cell.id())) {
        cells.add(next++, cell);
      }
    }
    return NotebookEdit.of(
        restore(now.withOrder(CellOrder.of(cells))), Message.of("Redid " + description));
  }

  /** A cell gets its old text back, unless the user has edited it and its steps are the same. */
  private NotebookCell redone(NotebookCell now, NotebookCell old) {
    if (now.source().equals(old.source())
        || (!isAsLeft(now) && now.changes().equals(old.changes()))) {
      return now;
    }
    requireNothingTyped(now);
    return old;
  }

  private void requireNothingTyped(NotebookCell cell) {
    if (!isAsLeft(cell) && !FacetCells.isFacetCell(cell)) {
      throw new Refusal(
          "redo " + description,
          "that would overwrite a cell that you have edited since. Take that edit back, or add the step again.");
    }
  }

  private boolean isAsLeft(NotebookCell cell) {
    return after.cells().stream()
        .anyMatch(
            left ->
                left.id().equals(cell.id()) && left.source().strip().equals(cell.source().strip()));
  }

  private static List<List<Object>> recipe(CellOrder order, Interpreter interpreter) {
    return order.cells().stream()
        .filter(cell -> !FacetCells.isFacetCell(cell))
        .flatMap(
            cell ->
                cell.statements().stream()
                    .filter(one -> cell.changes().contains(one) || interpreter.runsAtItsCell(one))
                    .map(one -> List.<Object>of(cell.id(), one)))
        .toList();
  }
}
