package dev.irefine.workflow.operation.reshape;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import dev.irefine.workflow.operation.reshape.Pivot.Clash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays out one block of a {@link Pivot}. Each founder gets as many rows as its cells need. */
final class PivotLayout {
  private final IntUnaryOperator founderOf;
  private final Vector cells;
  private final Clash clash;
  private final int[] heights;
  private final List<int[]> entriesByColumn = new ArrayList<>();

  /** For each entry, which of its founder's rows it goes into; {@link Vector#NO_ROW} for none. */
  private final int[] depths;

  /**
   * @param founderOf an entry's founder, numbered within the block
   * @param cells each entry's cell
   */
  PivotLayout(int founders, IntUnaryOperator founderOf, Vector cells, Clash clash) {
    this.founderOf = founderOf;
    this.cells = cells;
    this.clash = clash;
    heights = new int[founders];
    Arrays.fill(heights, 1);
    depths = new int[cells.size()];
  }

  /** Adds a column, given its entries in the order of their rows. A blank displaces no value. */
  void add(int[] entries) {
    entriesByColumn.add(entries);
    if (clash != Clash.NEW_ROW) {
      return;
    }
    var values = new int[heights.length];
    for (int entry : entries) {
      int founder = founderOf.applyAsInt(entry);
      if (Cells.isBlank(cells.get(entry))) {
        depths[entry] = values[founder] == 0 ? 0 : Vector.NO_ROW;
      } else {
        depths[entry] = values[founder]++;
        heights[founder] = Math.max(heights[founder], values[founder]);
      }
    }
  }

  /** For each row, its founder if it is that one's first row, and otherwise no row. */
  int[] founders() {
    int[] tops = tops();
    int[] founders = noRows(tops[heights.length]);
    IntStream.range(0, heights.length).forEach(founder -> founders[tops[founder]] = founder);
    return founders;
  }

  List<Vector> columns() {
    int[] tops = tops();
    return entriesByColumn.stream().map(entries -> column(entries, tops)).toList();
  }

  /** Each founder's first row, and then the number of rows. */
  private int[] tops() {
    var tops = new int[heights.length + 1];
    for (int founder = 0; founder < heights.length; founder++) {
      tops[founder + 1] = tops[founder] + heights[founder];
    }
    return tops;
  }

  private Vector column(int[] entries, int[] tops) {
    int[] sources = noRows(tops[heights.length]);
    var joined = new HashMap<Integer, StringBuilder>();
    for (int entry : entries) {
      if (depths[entry] == Vector.NO_ROW) {
        continue;
      }
      int row = tops[founderOf.applyAsInt(entry)] + depths[entry];
      if (clash == Clash.JOIN && sources[row] != Vector.NO_ROW) {
        joined
            .computeIfAbsent(row, first -> new StringBuilder().append(cells.get(sources[row])))
            .append(';')
            .append(cells.get(entry));
      }
      sources[row] = entry;
    }
    if (joined.isEmpty()) {
      return cells.take(sources);
    }
    var placed = new @Nullable Object[sources.length];
    Arrays.setAll(placed, cells.take(sources)::whole);
    joined.forEach((row, text) -> placed[row] = text.toString());
    return Vectors.of(placed);
  }

  private static int[] noRows(int size) {
    var rows = new int[size];
    Arrays.fill(rows, Vector.NO_ROW);
    return rows;
  }
}
