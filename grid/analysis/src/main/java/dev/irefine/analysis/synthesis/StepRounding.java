package dev.irefine.analysis.synthesis;

import java.math.BigDecimal;
import java.util.List;

/** Writes the GREL that rounds a number to a multiple of some step. */
enum StepRounding {
  NEAREST("round", 0),
  DOWN("floor", 0.2),
  UP("ceil", 0.35);

  private final String function;
  private final double cost;

  StepRounding(String function, double cost) {
    this.function = function;
    this.cost = cost;
  }

  /** How many steps there are in a number. */
  Formula count(Formula number, BigDecimal step, double stepCost) {
    double total = cost + stepCost;
    if (step.compareTo(BigDecimal.ONE) == 0) {
      return number.within(function + "(", ")", total);
    } else if (new BigDecimal(step.doubleValue()).compareTo(step) == 0) {
      return number.within(function + "(", " / " + decimal(step) + ")", total);
    }
    // In binary 0.3 / 0.1 is just under 3, so the quotient is first rounded far from the point.
    return number.within(function + "(round(", " / " + decimal(step) + ", 9))", total);
  }

  Formula toMultiple(Formula number, BigDecimal step, double stepCost) {
    Formula count = count(number, step, stepCost);
    return step.compareTo(BigDecimal.ONE) == 0
        ? count
        : count.within("(", " * " + literal(step) + ")", 0.2);
  }

  /**
   * Roundings that treat a negative number as its size: toward zero, and with halves away from it.
   */
  static List<Formula> bySize(Formula number, BigDecimal step, double cost) {
    return List.of(
        number.pool().of(cost, "(", number, " - ", number, " % " + literal(step) + ")"),
        number
            .within(
                "((",
                " / " + decimal(step) + ").toString(\"%.0f\").toNumber() * " + literal(step) + ")",
                cost)
            .within("round(", ")", 0));
  }

  static Formula plus(Formula number, BigDecimal amount, double cost) {
    return number.within(
        "(", (amount.signum() < 0 ? " - " : " + ") + literal(amount.abs()) + ")", cost);
  }

  static String literal(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  /**
   * A literal with a decimal point, since GREL drops the remainder when it divides whole numbers.
   */
  static String decimal(BigDecimal number) {
    return literal(number).contains(".") ? literal(number) : literal(number) + ".0";
  }
}
