package dev.irefine.expressions.grel.syntax;

import org.jspecify.annotations.Nullable;

/** The binary operators. All associate to the left. */
public enum Operator {
  EQUAL("==", 0),
  NOT_EQUAL("!=", 0),
  LESS("<", 0),
  AT_MOST("<=", 0),
  GREATER(">", 0),
  AT_LEAST(">=", 0),
  /** OpenRefine accepts a single equals sign, and it always gives null. */
  SINGLE_EQUALS("=", 0),
  ADD("+", 1),
  SUBTRACT("-", 1),
  MULTIPLY("*", 2),
  DIVIDE("/", 2),
  REMAINDER("%", 2);

  static final int HIGHEST_PRECEDENCE = 2;

  private final String symbol;
  private final int precedence;

  Operator(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  public String symbol() {
    return symbol;
  }

  static @Nullable Operator of(Token token, int precedence) {
    for (Operator operator : values()) {
      if (operator.precedence == precedence && token.is(operator.symbol)) {
        return operator;
      }
    }
    return null;
  }
}
