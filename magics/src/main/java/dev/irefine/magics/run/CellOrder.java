package dev.irefine.magics.run;

import static java.util.stream.Collectors.toSet;

import dev.irefine.magics.syntax.Statement;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The notebook's code cells, from top to bottom.
 *
 * @param isKnown whether the front end reports them. Only the JupyterLab extension does
 * @param running the id of the cell that is running, if there is one
 */
public record CellOrder(List<NotebookCell> cells, boolean isKnown, @Nullable String running) {
  public static final CellOrder UNKNOWN = new CellOrder(List.of(), false, null);

  public static CellOrder of(List<NotebookCell> cells) {
    return new CellOrder(cells, true, null);
  }

  /** The order to use while a cell runs. The code that runs counts, not what was last reported. */
  public CellOrder running(@Nullable String id, String code, Interpreter interpreter) {
    return new CellOrder(
        cells.stream()
            .map(
                cell ->
                    cell.id().equals(id)
                        ? NotebookCell.of(cell.id(), code, true, interpreter)
                        : cell)
            .toList(),
        isKnown,
        id);
  }

  public List<String> ids() {
    return cells.stream().map(NotebookCell::id).toList();
  }

  public boolean has(@Nullable String cell) {
    return cells.stream().anyMatch(one -> one.id().equals(cell));
  }

  /** Whether a cell has been deleted. Always false if the front end does not report its cells. */
  boolean isDeleted(@Nullable String cell) {
    return cell != null && isKnown && !has(cell);
  }

  /** The ids of the cells above one; all of them if it is not in the notebook. */
  Set<String> above(@Nullable String cell) {
    return ids().stream().takeWhile(other -> !other.equals(cell)).collect(toSet());
  }

  /** The statements that Run All would apply before it reaches the running cell, or else in all. */
  public List<Statement> changes() {
    return cells.stream()
        .takeWhile(cell -> !cell.id().equals(running))
        .flatMap(cell -> cell.changes().stream())
        .toList();
  }
}
