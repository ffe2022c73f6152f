package dev.irefine.workflow.operation.reshape;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.workflow.operation.NewColumns;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The keys of a pivot, which become the names of its new columns.
 *
 * @param cells a column that has data in each of the rows
 * @param names its distinct texts there, in order of appearance
 */
record PivotKeys(RowSet rows, ColumnVersion cells, List<String> names) {
  static PivotKeys of(RowSet rows, ColumnVersion cells) {
    Engine engine = rows.engine();
    List<ColumnVersion> inputs = List.of(rows.live(), cells);
    Set<String> names =
        engine.remember(new Distinct(), inputs, () -> engine.aggregate(new Distinct(), inputs));
    NewColumns.limit(names.size(), "Check that the key column holds names, and not the values.");
    return new PivotKeys(rows, cells, List.copyOf(names));
  }

  /** For each cell, the index of its text among the names, or -1. */
  static long[] numbers(Vector cells, List<String> names) {
    var numbers = new HashMap<String, Long>();
    names.forEach(name -> numbers.put(name, (long) numbers.size()));
    return NumberVector.longsOf(
        DictionaryEntries.map(cells, cell -> numbers.getOrDefault(String.valueOf(cell), -1L)));
  }

  /** Stops gathering once there are too many. */
  private record Distinct() implements Aggregation<Set<String>> {
    @Override
    public Set<String> empty() {
      return new LinkedHashSet<>();
    }

    @Override
    public Set<String> add(Set<String> names, Block block) {
      BitVector.copyTrueRows(block.input(0)).stream()
          .takeWhile(row -> names.size() <= NewColumns.MAX)
          .forEach(row -> names.add(String.valueOf(block.input(1).get(row))));
      return names;
    }

    @Override
    public Set<String> merge(Set<String> earlier, Set<String> later) {
      earlier.addAll(later);
      return earlier;
    }
  }
}
