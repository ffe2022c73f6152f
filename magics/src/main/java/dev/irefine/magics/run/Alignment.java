package dev.irefine.magics.run;

import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the statements of the notebook with the journal's entries. Statements are paired by their
 * text, so a cell that is merged, split, or cut and pasted keeps its entries.
 *
 * @param pairs one for each statement that may change the workspace, in notebook order
 * @param unpaired the entries whose statements are no longer in the notebook
 */
public record Alignment(List<Pair> pairs, List<Entry> unpaired) {

  public static Alignment of(Journal journal, CellOrder order) {
    var pairs = new ArrayList<Pair>();
    for (NotebookCell cell : order.cells()) {
      cell.changes().forEach(statement -> pairs.add(new Pair(cell.id(), statement, null)));
    }
    var free = new ArrayList<>(journal.entries());
    // Equal statements go to their own cells first, unless that would only cross them over.
    if (!Journal.statements(free).equals(pairs.stream().map(Pair::statement).toList())) {
      pairs.replaceAll(pair -> pair.taking(free, entry -> pair.cell.equals(entry.cell())));
    }
    pairs.replaceAll(pair -> pair.taking(free, entry -> true));
    return new Alignment(pairs, free);
  }

  /**
   * The entries in notebook order, without those of deleted statements. A cell that has been edited
   * keeps its old entries until it runs.
   */
  List<Pair> surviving() {
    var surviving = new ArrayList<Pair>();
    var edited = new HashSet<String>();
    for (Pair pair : pairs) {
      if (pair.entry != null) {
        surviving.add(pair);
      } else if (edited.add(pair.cell)) {
        unpaired.stream()
            .filter(entry -> pair.cell.equals(entry.cell()))
            .forEach(entry -> surviving.add(new Pair(pair.cell, entry.statement(), entry)));
      }
    }
    return surviving;
  }

  /**
   * A statement of the notebook.
   *
   * @param entry null if it has not run
   */
  public record Pair(String cell, Statement statement, @Nullable Entry entry) {
    /** The entry as it belongs in this cell. A statement that has not run gets an empty one. */
    public Entry inItsCell(Workspace before) {
      return entry == null ? Entry.unrun(cell, statement, before) : entry.of(cell, statement);
    }

    private Pair taking(List<Entry> free, Predicate<Entry> fits) {
      for (int i = 0; entry == null && i < free.size(); i++) {
        if (fits.test(free.get(i)) && free.get(i).statement().equals(statement)) {
          return new Pair(cell, statement, free.remove(i));
        }
      }
      return this;
    }
  }
}
