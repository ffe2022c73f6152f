package dev.irefine.analysis.synthesis;

import dev.irefine.model.cell.CellError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A piece of GREL that the search has built: some code around smaller formulas. Its values come
 * from the real GREL evaluator, which runs only the outer code, on the cached values of the
 * operands. The code binds as tightly as a call does, so it can be used anywhere without brackets.
 */
final class Formula {
  private static final Object NOT_EVALUATED = new Object();

  private final FormulaPool pool;
  private final List<Object> parts;
  private final List<Formula> operands;
  private final double ownCost;
  private final double cost;
  private @Nullable UnaryOperator<@Nullable Object> function;
  private @Nullable Object[] values = {};
  private @Nullable Set<Formula> subformulas;

  /**
   * @param parts strings of code, and formulas
   * @param ownCost how complex the code is, without its operands
   */
  Formula(FormulaPool pool, List<Object> parts, double ownCost) {
    this.pool = pool;
    this.parts = parts;
    this.ownCost = ownCost;
    this.operands = new ArrayList<>(1);
    double total = ownCost;
    for (Object part : parts) {
      if (part instanceof Formula operand && !operands.contains(operand)) {
        operands.add(operand);
        total += operand.cost;
      }
    }
    this.cost = total;
  }

  /** Makes this formula stand for an input column. */
  Formula holding(List<@Nullable Object> cells) {
    values = cells.toArray();
    return this;
  }

  /** This formula followed by a call or an index, such as {@code .trim()}. */
  Formula then(String code, double addedCost) {
    return pool.of(addedCost, this, code);
  }

  /** This formula between two pieces of code, such as {@code floor(} and {@code )}. */
  Formula within(String before, String after, double addedCost) {
    return pool.of(addedCost, before, this, after);
  }

  FormulaPool pool() {
    return pool;
  }

  List<Object> parts() {
    return parts;
  }

  double ownCost() {
    return ownCost;
  }

  /** How complex it is, with its operands. */
  double cost() {
    return cost;
  }

  /** This formula and all that it is built from, each after its own operands. */
  Set<Formula> subformulas() {
    if (subformulas == null) {
      var all = new LinkedHashSet<Formula>();
      operands.forEach(operand -> all.addAll(operand.subformulas()));
      all.add(this);
      subformulas = all;
    }
    return subformulas;
  }

  /** The result in one of the pool's rows. */
  @Nullable Object value(int row) {
    if (row >= values.length) {
      int known = values.length;
      values = Arrays.copyOf(values, Math.max(row + 4, 2 * known));
      Arrays.fill(values, known, values.length, NOT_EVALUATED);
    }
    if (values[row] == NOT_EVALUATED) {
      values[row] = evaluate(row);
    }
    return values[row];
  }

  /** The result as text, or null unless it is a string or a whole number. */
  @Nullable String text(int row) {
    Object value = value(row);
    return value instanceof String || value instanceof Long ? value.toString() : null;
  }

  private @Nullable Object evaluate(int row) {
    var arguments = new @Nullable Object[operands.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = operands.get(i).value(row);
      pool.spend(arguments[i] instanceof String text ? text.length() : 0);
      if (arguments[i] instanceof CellError) {
        return arguments[i];
      }
    }
    if (function == null) {
      var code = new StringBuilder();
      for (Object part : parts) {
        code.append(part instanceof Formula operand ? argumentFor(operand) : part);
      }
      function = pool.compile(code.toString());
    }
    return function.apply(arguments.length == 1 ? arguments[0] : arguments);
  }

  private String argumentFor(Formula operand) {
    return operands.size() == 1 ? "value" : "value[" + operands.indexOf(operand) + "]";
  }
}
