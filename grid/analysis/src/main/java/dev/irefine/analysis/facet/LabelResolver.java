package dev.irefine.analysis.facet;

import dev.irefine.engine.index.Labels;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the values behind the labels that a user typed, so that {@code 2020} finds the number. */
public record LabelResolver(Set<String> labels) implements Aggregation<Set<Object>> {

  /** The distinct values in the live rows that have one of the labels, errors aside. */
  public static Set<Object> find(RowSet rows, ColumnVersion values, Collection<String> labels) {
    return rows.engine()
        .aggregate(new LabelResolver(Set.copyOf(labels)), List.of(rows.live(), values));
  }

  @Override
  public Set<Object> empty() {
    return new LinkedHashSet<>();
  }

  @Override
  public Set<Object> add(Set<Object> found, Block block) {
    Vectors.forEachCount(
        block.input(1),
        BitVector.copyTrueRows(block.input(0)),
        (value, rows) -> {
          for (Object element : Labels.elements(value)) {
            if (Cells.hasData(element) && labels.contains(Cells.label(element))) {
              found.add(element);
            }
          }
        });
    return found;
  }

  @Override
  public Set<Object> merge(Set<Object> earlier, Set<Object> later) {
    earlier.addAll(later);
    return earlier;
  }
}
