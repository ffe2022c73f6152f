package dev.irefine.grid.cluster;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.compute.Calculator;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.Results;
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

  /** For one thread. An error ends the clustering, since nothing could stand in for the result. */
  UnaryOperator<@Nullable Object> compile() {
    var function = Calculator.compile(expression, Circumstances.now(parameters, "", Map.of()));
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
            + StringUtils.abbreviate(Results.describe(value), 120)
            + ". Correct it, or leave such rows out with a facet.");
  }
}
