package dev.irefine.engine.group;

import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.RowSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A function of one column, to compute for each group.
 *
 * @param compared the column that {@code MIN} and {@code MAX} order the rows by, if it is not
 *     {@code column}
 * @param separator what {@code JOIN} puts between values
 */
public record Aggregate(
    AggregateFunction function, Column column, @Nullable Column compared, String separator) {
  public static final String USUAL_SEPARATOR = ", ";

  public static Aggregate of(AggregateFunction function, Column column) {
    return new Aggregate(function, column, null, USUAL_SEPARATOR);
  }

  /** The number of rows in the group. */
  public static Aggregate count(RowSet rows) {
    return of(AggregateFunction.COUNT, new Column("", rows.everyRow()));
  }

  public static Aggregate joining(Column column, String separator) {
    return new Aggregate(AggregateFunction.JOIN, column, null, separator);
  }

  /**
   * The cell of the row in which another column is greatest, such as the newest. Rows that are
   * blank in that other column come last.
   */
  public static Aggregate atMax(Column column, Column compared) {
    return new Aggregate(AggregateFunction.MAX, column, compared, USUAL_SEPARATOR);
  }

  /** The column whose cells must be numbers, or must be comparable, if there is one. */
  Optional<Column> typed() {
    return switch (function) {
      case SUM, MEAN, MEDIAN, MIN, MAX -> Optional.of(compared == null ? column : compared);
      case COUNT, DISTINCT, COMMONEST, LONGEST, FIRST, LAST, JOIN -> Optional.empty();
    };
  }
}
