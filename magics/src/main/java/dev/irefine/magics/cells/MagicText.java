package dev.irefine.magics.cells;

import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.grel.Expression;
import dev.irefine.magics.syntax.Word;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One magic being written. Every value is spelled so that it stays data. */
final class MagicText {
  private final StringBuilder line;
  private Selection selection = Selection.ALL;
  private String column = "";
  private @Nullable Expression expression;

  MagicText(String name, @Nullable Object... operands) {
    line = new StringBuilder(name);
    values(Arrays.asList(operands));
  }

  MagicText option(String name, @Nullable Object... values) {
    return option(name, Arrays.asList(values));
  }

  MagicText option(String name, List<?> values) {
    line.append(' ').append(name);
    return values(values);
  }

  /** Adds an option only if a condition holds. */
  MagicText when(boolean condition, String name, @Nullable Object... values) {
    return condition ? option(name, values) : this;
  }

  MagicText values(List<?> values) {
    values.forEach(value -> line.append(' ').append(Word.spell(value)));
    return this;
  }

  /**
   * @param ownColumn the column that {@code value} would read in {@code --where}
   */
  MagicText selecting(Selection rows, String ownColumn) {
    selection = rows;
    column = ownColumn;
    return this;
  }

  MagicText evaluating(Expression body) {
    expression = body;
    return this;
  }

  Selection selection() {
    return selection;
  }

  String column() {
    return column;
  }

  /** Whether it fits on one line, beside other magics in a cell. */
  boolean isLine() {
    return expression == null || expression.effectiveCode().lines().count() == 1;
  }

  @Override
  public String toString() {
    if (expression == null) {
      return "%" + line;
    }
    return isLine()
        ? "%" + line + " = " + expression.effectiveCode()
        : "%%" + line + "\n" + expression.effectiveCode();
  }
}
