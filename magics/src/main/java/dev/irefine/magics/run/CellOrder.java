package dev.irefine.magics.run;

import static java.util.stream.Collectors.toSet;

import dev.irefine.magics.syntax.Statement;
import java.util.HashMap;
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
 * @param running the cell in hand, if there is one and it has an id
 */
public record CellOrder(
    Map<String, List<Statement>> cells,
    Map<String, List<Statement>> ran,
    @Nullable String running) {
  public static final CellOrder UNKNOWN = new CellOrder(Map.of(), Map.of(), null);

  public CellOrder withCells(Map<String, List<Statement>> others) {
    return new CellOrder(others, ran, running);
  }

  /** As it will be if a cell runs to its end. */
  public CellOrder starting(@Nullable String cell, List<Statement> changes) {
    var more = new HashMap<>(ran);
    if (cell != null) {
      more.put(cell, changes);
    }
    return new CellOrder(cells, more, cell);
  }

  /** Between cells. It forgets those that have left both the notebook and the journal. */
  public CellOrder finished(Journal journal) {
    Set<@Nullable String> logged =
        journal.entries().stream().map(Journal.Entry::cell).collect(toSet());
    var kept = new HashMap<>(ran);
    kept.keySet().removeIf(cell -> !has(cell) && !logged.contains(cell));
    return new CellOrder(cells, kept, null);
  }

  public boolean has(@Nullable String cell) {
    return cell != null && cells.containsKey(cell);
  }

  /** Whether the front end tells its cells, and this is no longer one of them. */
  boolean hasLost(@Nullable String cell) {
    return cell != null && !cells.isEmpty() && !has(cell);
  }

  /** The cells above one; all of them if it is not in the notebook. */
  Set<String> above(@Nullable String cell) {
    return cells.keySet().stream().takeWhile(other -> !other.equals(cell)).collect(toSet());
  }

  /** The lowest cell with a statement in force, after which a new step belongs. */
  public Optional<String> lastInForce(Journal journal) {
    Set<@Nullable String> inForce =
        journal.applied().stream().map(Journal.Entry::cell).collect(toSet());
    return cells.keySet().stream().filter(inForce::contains).reduce((upper, lower) -> lower);
  }
}
