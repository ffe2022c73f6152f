package dev.irefine.workflow.suggest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem in a table, and what to do about it.
 *
 * @param column null for a problem of whole rows
 * @param count exactly how many cells or rows the fix changes, removes or selects
 * @param sure whether the fix is safe without a person's review
 */
public record Suggestion(
    Kind kind,
    @Nullable String column,
    String sentence,
    long count,
    List<Example> examples,
    Fix fix,
    boolean sure) {

  /** Among the suggestions that are not sure, the earlier kinds are listed first. */
  public enum Kind {
    ROW,
    ENCODING,
    PLACEHOLDER,
    DUPLICATE,
    DEPENDENCY,
    SPELLING,
    PATTERN,
    OUTLIER,
    SPACES,
    TYPE
  }

  /**
   * One cell, or one row as text.
   *
   * @param row its number, from 1
   * @param changes whether the fix writes {@code after} there, and does not remove or select the
   *     row
   */
  public record Example(
      long row, @Nullable Object before, boolean changes, @Nullable Object after) {}
}
