package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Numbers;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.BitSet;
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
   * The keys of one table, to match with those of another. Where either has numbers in a key, the
   * text "7.0" is a number too, since it must match the double that reads the same. Between two
   * columns of text, "7" and "7.0" stay apart.
   */
  public static List<ColumnVersion> against(HashJoin.Side own, HashJoin.Side opposite) {
    Engine engine = own.rows().engine();
    var canonical = new ArrayList<ColumnVersion>();
    for (int key = 0; key < own.columns().size(); key++) {
      var function = new CanonicalKeys(hasNumber(own, key) || hasNumber(opposite, key));
      canonical.addAll(engine.derive(function, List.of(own.columns().get(key))));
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

  private static boolean hasNumber(HashJoin.Side side, int key) {
    RowSet rows = side.rows();
    return rows.keep(Masks.where(rows.engine(), side.columns().get(key), new IsNumber())).count()
        > 0;
  }

  private static boolean hasWholeDouble(Vector cells) {
    Vector entries = DictionaryEntries.of(cells);
    boolean lacksDoubles =
        entries instanceof TextVector
            || (entries instanceof NumberVector numbers && numbers.doubleRows().isEmpty());
    return !lacksDoubles && !Vectors.rowsWhere(entries, Numbers::isWholeDouble).isEmpty();
  }

  private record IsNumber() implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof Number;
    }

    @Override
    public BitSet rowsOf(Vector cells) {
      if (DictionaryEntries.areText(cells)) {
        return new BitSet();
      }
      return DictionaryEntries.of(cells) instanceof NumberVector
          ? Vectors.filledRows(cells)
          : Masks.CellTest.super.rowsOf(cells);
    }
  }
}
