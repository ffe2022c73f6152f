package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives equal numbers one label. Keys are compared by their labels, so the double 7.0 becomes the
 * long 7 before rows are grouped or joined.
 *
 * @param includesText whether the text "7.0" becomes that long too
 */
public record CanonicalKeys(boolean includesText) implements BlockFunction {
  private static final CanonicalKeys OF_NUMBERS = new CanonicalKeys(false);

  public static List<ColumnVersion> of(Engine engine, List<ColumnVersion> keys) {
    return keys.stream().map(key -> engine.derive(OF_NUMBERS, List.of(key)).get(0)).toList();
  }

  public static List<Vector> of(List<Vector> keys) {
    return keys.stream().map(OF_NUMBERS::canonical).toList();
  }

  /**
   * The keys of one table, to match with the {@code opposite} ones of another. Where either holds a
   * whole double, it must still match the text that reads the same. Between two columns of text,
   * "7" and "7.0" stay apart.
   */
  public static List<ColumnVersion> against(
      Engine engine, List<ColumnVersion> keys, List<ColumnVersion> opposite) {
    var canonical = new ArrayList<ColumnVersion>();
    for (int i = 0; i < keys.size(); i++) {
      boolean numeric =
          hasWholeDouble(engine, keys.get(i)) || hasWholeDouble(engine, opposite.get(i));
      canonical.addAll(engine.derive(new CanonicalKeys(numeric), List.of(keys.get(i))));
    }
    return List.copyOf(canonical);
  }

  @Override
  public List<Vector> compute(Block block) {
    return List.of(canonical(block.input(0)));
  }

  @Override
  public boolean isCheap() {
    return true;
  }

  /** The same vector, unless a cell may change. */
  private Vector canonical(Vector cells) {
    boolean readsText = includesText && !(DictionaryEntries.of(cells) instanceof NumberVector);
    return readsText || hasWholeDouble(cells) ? DictionaryEntries.map(cells, this::key) : cells;
  }

  private @Nullable Object key(@Nullable Object cell) {
    if (includesText
        && cell instanceof String text
        && Numbers.parse(text) instanceof Double real
        && Numbers.isWholeDouble(real)
        && Cells.label(real).equals(text)) {
      return Numbers.canonical(real);
    }
    return cell == null ? null : Numbers.canonical(cell);
  }

  private static boolean hasWholeDouble(Engine engine, ColumnVersion key) {
    List<ColumnVersion> inputs = List.of(key);
    return engine.remember(
        CanonicalKeys.class,
        inputs,
        () -> engine.query(block -> hasWholeDouble(block.input(0)), inputs).contains(true));
  }

  private static boolean hasWholeDouble(Vector cells) {
    Vector entries = DictionaryEntries.of(cells);
    boolean lacksDoubles =
        entries instanceof TextVector
            || (entries instanceof NumberVector numbers && numbers.doubleRows().isEmpty());
    return !lacksDoubles && !Vectors.rowsWhere(entries, Numbers::isWholeDouble).isEmpty();
  }
}
