package dev.irefine.grid.facet;

import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Counts the rows of each block, in order, as {@link RowSet#noteCounts} takes them. */
record SelectedTally() implements Tally<List<Integer>> {
  /** Spares whoever asks how many rows are selected a job of their own. */
  static Count<List<Integer>> of(RowSet selected) {
    return new Count<>(
        new SelectedTally(),
        List.of(),
        (counts, rows) -> {
          selected.noteCounts(counts);
          return new Counts.None();
        });
  }

  @Override
  public List<Integer> empty() {
    return new ArrayList<>();
  }

  @Override
  public List<Integer> add(List<Integer> counts, List<Vector> inputs, BitSet rows) {
    counts.add(rows.cardinality());
    return counts;
  }

  @Override
  public List<Integer> merge(List<Integer> earlier, List<Integer> later) {
    earlier.addAll(later);
    return earlier;
  }
}
