package dev.irefine.analysis.profile;

import static java.util.Objects.requireNonNull;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.index.CellCounts;
import dev.irefine.engine.index.TopK;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Numbers;
import java.io.Serializable;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Statistics of some cells of a column. Summaries of cells that share no value can be added
 * exactly.
 *
 * @param types the rows of each type that occurs
 * @param distinct how many distinct values are neither blank nor errors. The number 1 and the text
 *     "1" count as two.
 * @param frequent the most frequent of those
 * @param numerals the rows of text that {@code toNumber} could read
 * @param extents the least and greatest position on each scale that has any
 */
public record ColumnSummary(
    Map<CellType, Long> types,
    long distinct,
    List<Frequent> frequent,
    long numerals,
    Map<Scale, Extent> extents)
    implements Serializable {
  private static final int FREQUENT = 5;
  private static final Comparator<Frequent> MOST_FREQUENT_FIRST =
      Comparator.comparingLong(Frequent::count)
          .reversed()
          .thenComparing(value -> Cells.label(value.cell))
          .thenComparing(value -> CellType.of(value.cell));

  /** Summarises cells that are all distinct. */
  static ColumnSummary of(CellCounts cells) {
    var types = new EnumMap<CellType, Long>(CellType.class);
    var frequent = new TopK<>(FREQUENT, MOST_FREQUENT_FIRST);
    var extents = new EnumMap<Scale, Extent>(Scale.class);
    long distinct = 0;
    long numerals = 0;
    for (int row = 0; row < cells.size(); row++) {
      Object cell = cells.cells().get(row);
      CellType type = CellType.of(cell);
      types.merge(type, cells.count(row), Long::sum);
      if (type.isData()) {
        distinct++;
        frequent.offer(new Frequent(requireNonNull(cell), cells.count(row)));
      }
      if (cell instanceof String text) {
        numerals += Numbers.parse(text) == null ? 0 : cells.count(row);
      } else {
        widen(extents, cell);
      }
    }
    return new ColumnSummary(types, distinct, frequent.toList(), numerals, extents);
  }

  public long rows(CellType type) {
    return types.getOrDefault(type, 0L);
  }

  /** The rows that are neither blank nor errors. */
  public long rowsWithData() {
    return types.keySet().stream().filter(CellType::isData).mapToLong(this::rows).sum();
  }

  /** The scale of a histogram, if at least half of the data is on one. */
  Optional<Scale> scale() {
    return extents.keySet().stream()
        .filter(
            scale ->
                2 * rows(scale == Scale.DATES ? CellType.DATE : CellType.NUMBER) >= rowsWithData())
        .findFirst();
  }

  ColumnSummary plus(ColumnSummary other) {
    var allTypes = new EnumMap<CellType, Long>(types);
    other.types.forEach((type, rows) -> allTypes.merge(type, rows, Long::sum));
    var allExtents = new EnumMap<Scale, Extent>(extents);
    other.extents.forEach((scale, extent) -> allExtents.merge(scale, extent, Extent::union));
    return new ColumnSummary(
        allTypes,
        distinct + other.distinct,
        Stream.concat(frequent.stream(), other.frequent.stream())
            .sorted(MOST_FREQUENT_FIRST)
            .limit(FREQUENT)
            .toList(),
        numerals + other.numerals,
        allExtents);
  }

  private static void widen(Map<Scale, Extent> extents, @Nullable Object cell) {
    Scale scale = cell instanceof Number ? Scale.NUMBERS : Scale.DATES;
    double position = scale.position(cell);
    if (!Double.isNaN(position)) {
      extents.merge(scale, new Extent(position, position), Extent::union);
    }
  }

  /** A value and the rows that hold it. */
  public record Frequent(Object cell, long count) implements Serializable {}

  /** Both ends are included. */
  public record Extent(double least, double most) implements Serializable {
    Extent union(Extent other) {
      return new Extent(Math.min(least, other.least), Math.max(most, other.most));
    }
  }
}
