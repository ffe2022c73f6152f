package dev.irefine.expressions.grel;

import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * What an expression reads. The analysis is conservative: any use of {@code row} or {@code cells}
 * that it cannot narrow down counts as {@link Aspect#ALL_COLUMNS}.
 *
 * @param columns the columns named in it, present or not, in order of first mention
 * @param parameters the names under {@code params}
 * @param lookups its calls of {@code facetCount} and {@code cross} whose arguments are literal
 * @param plugins the plugins whose functions it calls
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

  /** Something that an expression can read, other than a named column. */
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
    /** Random numbers. Implies {@link #ROW_INDEX}, which seeds each row's numbers. */
    RANDOM,
    NOW,
    /**
     * A {@code facetCount} or {@code cross} whose target is not a literal. Implies {@link
     * #ALL_COLUMNS}.
     */
    COMPUTED_LOOKUP,
    /**
     * Python code, which cannot be analysed. It may give different results for the same row, and
     * may have side effects.
     */
    PYTHON
  }

  /** A call that reads rows other than the current one. */
  public sealed interface Lookup extends Serializable {}

  public record FacetCount(String expression, String column) implements Lookup {}

  /** An empty project is this one, and an empty column is the row index. */
  public record Cross(String project, String column) implements Lookup {}
}
