package dev.irefine.analysis.clustering;

import dev.irefine.expressions.evaluation.ConstantEvaluator;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** An expression that gives a key or a distance. It sees distinct values, and so no row. */
public record UserFunction(Expression expression, Map<String, @Nullable Object> parameters)
    implements Serializable {
  public UserFunction {
    Dependencies reads = expression.dependencies();
    if (!reads.columns().isEmpty()
        || !reads.lookups().isEmpty()
        || !Set.of(Aspect.OWN_CELL, Aspect.PYTHON).containsAll(reads.aspects())) {
      throw new Refusal(
          "cluster",
          "the expression reads more than the values to compare. Add a column that holds what it needs, and cluster that.");
    }
    parameters = new HashMap<>(parameters);
  }

  /** The same function of {@code value1} and {@code value2}, taking them as an array. */
  UserFunction ofPair() {
    return new UserFunction(expression.ofPair(), parameters);
  }

  /**
   * Compiles the function for one thread. An error in any value refuses the clustering, since there
   * is no sensible default result.
   */
  UnaryOperator<@Nullable Object> compile() {
    var function =
        ConstantEvaluator.compile(expression, EvaluationContext.now(parameters, "", Map.of()));
    return value -> {
      Object result = function.apply(value);
      if (result instanceof CellError error) {
        throw refusal(value, "fails (" + error.message() + ")");
      }
      return result;
    };
  }

  static Refusal refusal(@Nullable Object value, String fault) {
    return new Refusal(
        "cluster",
        "the expression "
            + fault
            + " on "
            + StringUtils.abbreviate(EvaluationResults.describe(value), 120)
            + ". Correct it, or leave such rows out with a facet.");
  }
}
