package dev.irefine.analysis.profile;

import static java.util.Objects.requireNonNull;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.index.CellCounts;
import dev.irefine.engine.index.TopK;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Numbers;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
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
 * @param rarest the least frequent of those
 * @param numerals the rows of text that {@code toNumber} could read
 * @param extents the positions on each scale that has any
 */
public record ColumnSummary(
    Map<CellType, Long> types,
    long distinct,
    List<Frequent> frequent,
    List<Frequent> rarest,
    long numerals,
    Map<Scale, Extent> extents)
    implements Serializable {
  private static final int FREQUENT = 5;
  private static final Comparator<Frequent> BY_VALUE =
      Comparator.comparing((Frequent value) -> Cells.label(value.cell))
          .thenComparing(value -> CellType.of(value.cell));
  private static final Comparator<Frequent> MOST_FREQUENT_FIRST =
      Comparator.comparingLong(Frequent::count).reversed().thenComparing(BY_VALUE);
  private static final Comparator<Frequent> RAREST_FIRST =
      Comparator.comparingLong(Frequent::count).thenComparing(BY_VALUE.reversed());

  /** Summarises one column, in one shuffle. */
  public static ColumnSummary of(RowSet rows, ColumnVersion cells) {
    return of(rows, List.of(cells)).get(0);
  }

  /** Summarises several columns, in one shuffle. */
  public static List<ColumnSummary> of(RowSet rows, List<ColumnVersion> columns) {
    return ColumnProfiler.summarise(rows, columns);
  }

  /** Summarises cells that are all distinct. */
  static ColumnSummary of(CellCounts cells) {
    var types = new EnumMap<CellType, Long>(CellType.class);
    var frequent = new TopK<>(FREQUENT, MOST_FREQUENT_FIRST);
    var rarest = new TopK<>(FREQUENT, RAREST_FIRST);
    var extents = new EnumMap<Scale, Extent>(Scale.class);
    long distinct = 0;
    long numerals = 0;
    for (int row = 0; row < cells.size(); row++) {
      Object cell = cells.cells().get(row);
      CellType type = CellType.of(cell);
      types.merge(type, cells.count(row), Long::sum);
      if (type.isData()) {
        distinct++;
        var value = new Frequent(requireNonNull(cell), cells.count(row));
        frequent.offer(value);
        rarest.offer(value);
      }
      if (cell instanceof String text) {
        numerals += Numbers.parse(text) == null ? 0 : cells.count(row);
      } else {
        widen(extents, cell, cells.count(row));
      }
    }
    return new ColumnSummary(
        types, distinct, frequent.toList(), rarest.toList(), numerals, extents);
  }

  public long rows(CellType type) {
    return types.getOrDefault(type, 0L);
  }

  /** The types that occur, other than blanks and errors. */
  public List<CellType> dataTypes() {
    return types.keySet().stream().filter(CellType::isData).toList();
  }

  /** The rows that are neither blank nor errors. */
  public long rowsWithData() {
    return dataTypes().stream().mapToLong(this::rows).sum();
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
        first(frequent, other.frequent, MOST_FREQUENT_FIRST),
        first(rarest, other.rarest, RAREST_FIRST),
        numerals + other.numerals,
        allExtents);
  }

  private static List<Frequent> first(
      List<Frequent> some, List<Frequent> more, Comparator<Frequent> order) {
    return Stream.concat(some.stream(), more.stream()).sorted(order).limit(FREQUENT).toList();
  }

  private static void widen(Map<Scale, Extent> extents, @Nullable Object cell, long rows) {
    Scale scale = cell instanceof Number ? Scale.NUMBERS : Scale.DATES;
    double position = scale.position(cell);
    if (!Double.isNaN(position)) {
      BigDecimal sum = new BigDecimal(position).multiply(BigDecimal.valueOf(rows));
      extents.merge(scale, new Extent(position, position, rows, sum), Extent::union);
    }
  }

  /** A value and the rows that hold it. */
  public record Frequent(Object cell, long count) implements Serializable {}

  /** The positions of some rows. Their sum is exact, so it does not depend on their order. */
  public record Extent(double least, double most, long rows, BigDecimal sum)
      implements Serializable {
    public double mean() {
      return sum.divide(BigDecimal.valueOf(rows), MathContext.DECIMAL128).doubleValue();
    }

    Extent union(Extent other) {
      return new Extent(
          Math.min(least, other.least),
          Math.max(most, other.most),
          rows + other.rows,
          sum.add(other.sum));
    }
  }
}
