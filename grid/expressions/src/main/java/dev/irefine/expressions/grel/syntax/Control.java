package dev.irefine.expressions.grel.syntax;

import java.util.Arrays;
import java.util.Optional;

/**
 * GREL's controls: special forms that, unlike functions, decide whether and how often their
 * arguments are evaluated. The arguments are inputs, then variable names, then branches. Only the
 * first branch sees the variables.
 */
public enum Control {
  IF("if(test, then, otherwise)", 1, 0),
  WITH("with(input, name, body)", 1, 1),
  FOR_EACH("forEach(array, name, body)", 1, 1),
  FOR_EACH_INDEX("forEachIndex(array, index, name, body)", 1, 2),
  FOR_RANGE("forRange(from, to, step, name, body)", 3, 1),
  FOR_NON_BLANK("forNonBlank(input, name, body, otherwise)", 1, 1),
  FILTER("filter(array, name, test)", 1, 1),
  IS_NULL("isNull(input)", 1, 0),
  IS_NOT_NULL("isNotNull(input)", 1, 0),
  IS_EMPTY_STRING("isEmptyString(input)", 1, 0),
  IS_BLANK("isBlank(input)", 1, 0),
  IS_NON_BLANK("isNonBlank(input)", 1, 0),
  IS_NUMERIC("isNumeric(input)", 1, 0),
  IS_ERROR("isError(input)", 1, 0);

  private final String keyword;
  private final String signature;
  private final int inputs;
  private final int variables;

  Control(String signature, int inputs, int variables) {
    this.keyword = signature.substring(0, signature.indexOf('('));
    this.signature = signature;
    this.inputs = inputs;
    this.variables = variables;
  }

  public static Optional<Control> named(String keyword) {
    return Arrays.stream(values()).filter(control -> control.keyword.equals(keyword)).findFirst();
  }

  public String keyword() {
    return keyword;
  }

  public String signature() {
    return signature;
  }

  int arity() {
    return (int) signature.chars().filter(c -> c == ',').count() + 1;
  }

  boolean declaresAt(int position) {
    return position >= inputs && position < inputs + variables;
  }

  int firstBranch() {
    return inputs + variables;
  }
}
