package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.OrderEvidence;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.GridRow;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an expression can read besides its row. The engine supplies only what {@link
 * Dependencies} declares, so reading anything else is a bug in {@link DependencyAnalysis}.
 */
public interface Environment {
  /** The column that the expression runs on, or the empty string if there is none. */
  String columnName();

  /** Equal to {@link GridRow#columns} of each row evaluated, so slots are resolved once. */
  List<String> columns();

  /** The step's time, so that computing again gives the same cells. */
  OffsetDateTime now();

  /** The step's seed. Random numbers depend only on it, the row's index and the order of draws. */
  long seed();

  /** The notebook's parameter of this name as a cell, or a {@code CellError} if it has none. */
  @Nullable Object parameter(String name);

  /** How many rows have {@code value} in a text facet: a {@code Long}, or a {@code CellError}. */
  Object facetCount(@Nullable Object value, String expression, String column);

  /**
   * The rows of a project whose cell has the label of {@code key}: a {@code List<GridRow>}, or a
   * {@code CellError}. An empty project name is this project, and an empty column is the row index.
   */
  Object cross(Object key, String project, String column);

  /** Whether to give OpenRefine's result even where it is wrong. */
  boolean lenient();

  /** The order of day and month that the whole column shows, for {@code toDate()}. */
  DateOrder dateOrder();

  /**
   * Records a date's evidence about the order of day and month. {@code call} numbers the calls of
   * {@code toDate} in the expression.
   */
  void sawDate(int call, OrderEvidence evidence, String text);

  /** Records that a function gave this error for a blank argument. */
  void failedOnBlank(CellError error);

  /** Records that {@code +} gave null because it was to join a text with null. */
  void joinedTextWithNull();
}
