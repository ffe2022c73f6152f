package dev.irefine.magics.run;

import static java.util.stream.Collectors.toSet;

import dev.irefine.magics.syntax.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The notebook's cells as the front end reports them, and what each contained when it last ran.
 * Only statements that can change the workspace are kept, so editing a comment is not a change.
 *
 * @param cells the statements of each cell by id, from top to bottom; empty if the front end does
 *     not report them
 * @param ran the statements of each cell when it last ran
 * @param readers the cells that used the selection when they last ran
 * @param running the id of the cell that is running, if there is one
 */
public record CellOrder(
    Map<String, List<Statement>> cells,
    Map<String, List<Statement>> ran,
    Set<String> readers,
    @Nullable String running) {
  public static final CellOrder UNKNOWN = new CellOrder(Map.of(), Map.of(), Set.of(), null);

  public CellOrder withCells(Map<String, List<Statement>> others) {
    return new CellOrder(others, ran, readers, running);
  }

  /** The state to use while a cell runs. It records the cell as having run. */
  public CellOrder starting(@Nullable String cell, List<Statement> changes, boolean usesSelection) {
    var more = new HashMap<>(ran);
    var reading = new HashSet<>(readers);
    if (cell != null) {
      more.put(cell, changes);
      reading.remove(cell);
      if (usesSelection) {
        reading.add(cell);
      }
    }
    return new CellOrder(cells, more, reading, cell);
  }

  /** The state after a cell has run. Cells in neither the notebook nor the journal are dropped. */
  public CellOrder finished(Journal journal) {
    Set<@Nullable String> logged =
        journal.entries().stream().map(Journal.Entry::cell).collect(toSet());
    var kept = new HashMap<>(ran);
    kept.keySet().removeIf(cell -> !has(cell) && !logged.contains(cell));
    return new CellOrder(
        cells, kept, readers.stream().filter(kept::containsKey).collect(toSet()), null);
  }

  public boolean has(@Nullable String cell) {
    return cell != null && cells.containsKey(cell);
  }

  /** Whether a cell has been deleted. Always false if the front end does not report its cells. */
  boolean isDeleted(@Nullable String cell) {
    return cell != null && !cells.isEmpty() && !has(cell);
  }

  /** Whether the front end has reported that this cell stands above the running one. */
  public boolean isAboveRunning(@Nullable String cell) {
    return has(running) && above(running).contains(cell);
  }

  /** The cells above one; all of them if it is not in the notebook. */
  Set<String> above(@Nullable String cell) {
    return cells.keySet().stream().takeWhile(other -> !other.equals(cell)).collect(toSet());
  }

  /**
   * The cell after which a click's new cell goes: the lowest one that has an applied statement, or
   * that used the selection. A cell of the second kind is not in the journal, but Run All must give
   * it the same rows as before. It is ignored if a cell above it is parked.
   */
  public Optional<String> lastApplied(Journal journal) {
    Set<@Nullable String> applied =
        journal.applied().stream().map(Journal.Entry::cell).collect(toSet());
    Set<@Nullable String> parked =
        journal.parked().stream().map(Journal.Entry::cell).collect(toSet());
    Set<String> reached =
        cells.keySet().stream().takeWhile(cell -> !parked.contains(cell)).collect(toSet());
    return cells.keySet().stream()
        .filter(
            cell -> applied.contains(cell) || (readers.contains(cell) && reached.contains(cell)))
        .reduce((upper, lower) -> lower);
  }
}
