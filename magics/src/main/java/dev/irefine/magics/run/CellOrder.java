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
 * The notebook as the front end has it, beside what each cell said when it last ran. A cell counts
 * only for its statements that can change the workspace, so editing a comment is no edit.
 *
 * @param cells by id, from top to bottom; empty if the front end does not tell
 * @param readers the cells that used the selection when they last ran
 * @param running the cell in hand, if there is one and it has an id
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

  /** As it will be if a cell runs to its end. */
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

  /** Between cells. It forgets those that have left both the notebook and the journal. */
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

  /** Whether the front end tells its cells, and this is no longer one of them. */
  boolean hasLost(@Nullable String cell) {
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
   * The cell after which a click belongs: the lowest that has a statement in force, or that used
   * the selection. The latter is in no journal, yet Run All must give it the same rows. It no
   * longer counts once a cell above it is parked.
   */
  public Optional<String> lastInForce(Journal journal) {
    Set<@Nullable String> inForce =
        journal.applied().stream().map(Journal.Entry::cell).collect(toSet());
    Set<@Nullable String> parked =
        journal.parked().stream().map(Journal.Entry::cell).collect(toSet());
    Set<String> reached =
        cells.keySet().stream().takeWhile(cell -> !parked.contains(cell)).collect(toSet());
    return cells.keySet().stream()
        .filter(
            cell -> inForce.contains(cell) || (readers.contains(cell) && reached.contains(cell)))
        .reduce((upper, lower) -> lower);
  }
}
