package dev.irefine.magics.reference;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.project.Project;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses a short {@link RowName} for a row, from the columns that are least likely to change. */
public final class RowNamer {
  /** How many rows with the same key are searched for a cell that tells them apart. */
  private static final int COMPARED_ROWS = 100;

  private static final int LONG_LABEL = 60;

  private RowNamer() {}

  /**
   * Names a row of the project's present table.
   *
   * @param index the row's, from 0
   * @param edited a column that is about to change, and so makes a poor key
   */
  public static RowName name(Project project, long index, String edited) {
    GridState grid = project.grid();
    Map<String, String> cells = usableCells(project, index, edited);
    if (cells.isEmpty()) {
      return new RowName(Map.of(), index + 1, 0);
    }
    Map<String, String> key = key(grid, cells);
    var name = new RowName(key, 0, 0);
    RowSet alike = name.rows(grid);
    if (alike.count() == 1) {
      return name;
    }
    if (project.mode() == Mode.RECORDS || !grid.recordColumns().isEmpty()) {
      RowSet starts = Records.of(grid).firstRows();
      long first = RowName.indexOf(grid, starts, RowName.countUpTo(grid, starts, index) - 1);
      if (first < index) {
        RowName record = name(project, first, edited);
        return new RowName(record.key(), record.nth(), index - first);
      }
    }
    // Only rows that are equal in every column may be told apart by their order.
    var whole = new RowName(cells, 0, 0);
    RowName chosen =
        alike.count() <= COMPARED_ROWS || whole.rows(grid).count() == alike.count() ? name : whole;
    return new RowName(chosen.key(), RowName.countUpTo(grid, chosen.rows(grid), index), 0);
  }

  /**
   * Adds cells to the key until no other row has it. Removed rows count too, so that the key still
   * fits one row if their removal is undone.
   */
  private static Map<String, String> key(GridState live, Map<String, String> cells) {
    RowSet rows = live.rows();
    GridState grid = live.withRows(rows.stored());
    var key = new LinkedHashMap<String, String>();
    Optional<String> next = cells.keySet().stream().findFirst();
    while (next.isPresent()) {
      String column = next.get();
      Map<String, String> alone = Map.of(column, requireNonNull(cells.get(column)));
      if (new RowName(alone, 0, 0).rows(grid).count() == 1) {
        return alone;
      }
      key.putAll(alone);
      List<Page.Line> alike =
          Page.of(grid, new RowName(key, 0, 0).rows(grid), 0, COMPARED_ROWS).lines();
      next =
          cells.keySet().stream()
              .filter(other -> !key.containsKey(other))
              .filter(other -> differs(alike, grid.indexOf(other), cells.get(other)))
              .findFirst();
    }
    return key;
  }

  private static boolean differs(List<Page.Line> rows, int column, @Nullable String label) {
    return rows.stream()
        .map(row -> ReconciledCell.valueOf(row.wholeCells().get(column)))
        .anyMatch(cell -> !Cells.label(cell).equals(label));
  }

  /** The labels of a row's cells by column, the best for a key first. Errors are left out. */
  private static Map<String, String> usableCells(Project project, long index, String edited) {
    GridState grid = project.grid();
    List<@Nullable Object> row = Page.of(grid, grid.rows(), index, 1).lines().get(0).cells();
    Set<Resource> written =
        project.history().applied().stream()
            .flatMap(step -> step.footprint().writes().stream())
            .collect(toSet());
    List<String> names = grid.names();
    var cells = new LinkedHashMap<String, String>();
    IntStream.range(0, names.size())
        .boxed()
        .filter(i -> !(row.get(i) instanceof CellError))
        .sorted(
            Comparator.comparing((Integer i) -> names.get(i).equals(edited))
                .thenComparing(i -> Cells.isBlank(row.get(i)))
                .thenComparing(i -> Cells.label(row.get(i)).length() > LONG_LABEL)
                .thenComparing(i -> written.contains(Resource.cells(names.get(i)))))
        .forEach(i -> cells.put(names.get(i), Cells.label(row.get(i))));
    return cells;
  }
}
