package dev.irefine.analysis.synthesis;

import dev.irefine.expressions.evaluation.ConstantEvaluator;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.model.error.Interruption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The formulas of one search. Equal code gives the same {@link Formula}, so nothing is compiled or
 * evaluated twice. Not thread-safe.
 */
final class FormulaPool {
  private static final long MAX_WORK = 40_000_000;
  private static final int WORK_TO_COMPILE = 700;
  private static final int WORK_PER_CALL = 100;

  private final EvaluationContext context;
  private final Map<List<Object>, Formula> formulas = new HashMap<>();
  private final Map<String, UnaryOperator<@Nullable Object>> functions = new HashMap<>();

  private long work;

  FormulaPool(EvaluationContext context) {
    this.context = context;
  }

  /**
   * @param cost counts only the first time that the code is asked for
   * @param parts strings of code, and formulas
   */
  Formula of(double cost, Object... parts) {
    spend(0);
    return formulas.computeIfAbsent(List.of(parts), key -> new Formula(this, key, cost));
  }

  /** Thrown when a search has done all the work that it may. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  Formula constant(String text) {
    return of(0, GrelLiterals.string(text));
  }

  /**
   * The work done so far, in units of a few nanoseconds. Searches are limited by this and not by a
   * clock, so that their results do not depend on the machine.
   */
  long work() {
    return work;
  }

  /** Whether so little work is left that a search should look only at its best candidates. */
  boolean isRunningLow() {
    return work > MAX_WORK / 2;
  }

  /**
   * Counts one call that reads so many characters.
   *
   * @throws Exhausted past the limit, which is what ends a hopeless search
   */
  void spend(int characters) {
    work += WORK_PER_CALL + 3L * characters;
    if (work > MAX_WORK) {
      throw new Exhausted();
    }
  }

  EvaluationContext context() {
    return context;
  }

  UnaryOperator<@Nullable Object> compile(String code) {
    Interruption.check();
    return functions.computeIfAbsent(
        code,
        key -> {
          spend(WORK_TO_COMPILE);
          return ConstantEvaluator.compile(Expression.parse(key), context);
        });
  }
}
