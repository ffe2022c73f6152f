package dev.irefine.expressions.grel;

import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * What an expression reads. The analysis lists what is known to be narrow; any other use of {@code
 * row} or {@code cells} is {@link Aspect#ALL_COLUMNS}.
 *
 * @param columns the columns named in it, present or not, in order of first mention
 * @param parameters the names under {@code params}
 * @param lookups its calls of {@code facetCount} and {@code cross} whose arguments are literal
 * @param plugins those whose functions it calls
 */
public record Dependencies(
    Set<Aspect> aspects,
    List<String> columns,
    List<String> parameters,
    List<Lookup> lookups,
    List<String> plugins)
    implements Serializable {

  public boolean reads(Aspect aspect) {
    return aspects.contains(aspect);
  }

  /** Something other than a named column. */
  public enum Aspect {
    /** {@code value} or {@code cell}. */
    OWN_CELL,
    COLUMN_NAME,
    /** Every column, and the list of them. */
    ALL_COLUMNS,
    ROW_INDEX,
    STARRED,
    FLAGGED,
    RECORD,
    /** Comes with {@link #ROW_INDEX}, from which each row's numbers are drawn. */
    RANDOM,
    NOW,
    /** A {@code facetCount} or {@code cross} whose target is computed. Comes with all columns. */
    COMPUTED_LOOKUP,
    /** Anything at all: two calls with one row may differ, and may act outside the table. */
    PYTHON
  }

  /** A question about rows other than the one in hand. */
  public sealed interface Lookup extends Serializable {}

  public record FacetCount(String expression, String column) implements Lookup {}

  /** An empty project is this one, and an empty column is the row index. */
  public record Cross(String project, String column) implements Lookup {}
}
