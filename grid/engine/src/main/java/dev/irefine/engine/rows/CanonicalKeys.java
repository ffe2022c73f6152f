package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.List;

/**
 * Gives equal numbers one label. Keys are compared by their labels, so the double 7.0 becomes the
 * long 7 before rows are grouped or joined.
 */
public record CanonicalKeys() implements BlockFunction {
  public static List<ColumnVersion> of(Engine engine, List<ColumnVersion> keys) {
    return keys.stream()
        .map(key -> engine.derive(new CanonicalKeys(), List.of(key)).get(0))
        .toList();
  }

  public static List<Vector> of(List<Vector> keys) {
    return keys.stream().map(CanonicalKeys::canonical).toList();
  }

  @Override
  public List<Vector> compute(Block block) {
    return of(block.inputs());
  }

  @Override
  public boolean isCheap() {
    return true;
  }

  /** The same vector, unless a cell changes. */
  private static Vector canonical(Vector cells) {
    Vector entries = DictionaryEntries.of(cells);
    boolean lacksDoubles =
        entries instanceof TextVector
            || (entries instanceof NumberVector numbers && numbers.doubleRows().isEmpty());
    return lacksDoubles || Vectors.rowsWhere(entries, Numbers::isWholeDouble).isEmpty()
        ? cells
        : DictionaryEntries.map(cells, cell -> cell == null ? null : Numbers.canonical(cell));
  }
}
