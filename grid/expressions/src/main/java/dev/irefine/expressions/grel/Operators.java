package dev.irefine.expressions.grel;

import com.google.common.math.LongMath;
import dev.irefine.expressions.grel.syntax.Operator;
import dev.irefine.expressions.grel.value.Collation;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Numbers;
import java.time.OffsetDateTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Implements the binary operators. If an operator has no rule for its operands, the result is null
 * when one is blank, and otherwise an error. If lenient, it is always null, longs wrap around on
 * overflow, and a long is rounded when compared with a double.
 */
final class Operators {
  private static final CellError OVERFLOW =
      new CellError(
          "The result is too large for a whole number. Multiply by 1.0 first, to get a rounded decimal");

  private final Collation collation = new Collation();
  private final boolean lenient;

  Operators(boolean lenient) {
    this.lenient = lenient;
  }

  @Nullable Object apply(Operator operator, @Nullable Object left, @Nullable Object right) {
    if (left instanceof Long a && right instanceof Long b) {
      return !lenient && overflows(operator, a, b) ? OVERFLOW : whole(operator, a, b);
    } else if (left instanceof Number a && right instanceof Number b) {
      double x = a.doubleValue();
      double y = b.doubleValue();
      // Only numbers that are equal once rounded can differ in their last digits.
      return x == y && !lenient && compares(operator)
          ? real(operator, Numbers.compare(a, b), 0)
          : real(operator, x, y);
    }
    Object result = other(operator, left, right);
    return result != null || lenient || Cells.isBlank(left) || Cells.isBlank(right)
        ? result
        : mismatch(operator, left, right);
  }

  private static boolean overflows(Operator operator, long a, long b) {
    return switch (operator) {
      case ADD -> LongMath.saturatedAdd(a, b) != a + b;
      case SUBTRACT -> LongMath.saturatedSubtract(a, b) != a - b;
      case MULTIPLY -> Math.multiplyHigh(a, b) != (a * b) >> (Long.SIZE - 1);
      case DIVIDE -> a == Long.MIN_VALUE && b == -1;
      default -> false;
    };
  }

  private static boolean compares(Operator operator) {
    return switch (operator) {
      case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> true;
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, SINGLE_EQUALS -> false;
    };
  }

  private static CellError mismatch(
      Operator operator, @Nullable Object left, @Nullable Object right) {
    boolean dates = left instanceof OffsetDateTime || right instanceof OffsetDateTime;
    String remedy =
        left instanceof String || right instanceof String
            ? "Convert the text first, with " + (dates ? "toDate()" : "toNumber()")
            : dates ? "Dates have inc() and diff()" : "Give it two numbers";
    return new CellError(
        operator.symbol()
            + " cannot take "
            + Values.kind(left)
            + " and "
            + Values.kind(right)
            + ". "
            + remedy);
  }

  private @Nullable Object other(Operator operator, @Nullable Object left, @Nullable Object right) {
    return switch (operator) {
      case ADD -> concatenate(left, right);
      case EQUAL -> equal(left, right);
      case NOT_EQUAL -> !equal(left, right);
      case LESS, AT_MOST, GREATER, AT_LEAST -> order(operator, left, right);
      case SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, SINGLE_EQUALS -> null;
    };
  }

  private static @Nullable Object whole(Operator operator, long a, long b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? real(operator, (double) a, 0) : Long.valueOf(a / b);
      case REMAINDER -> b == 0 ? new CellError("There is no remainder of a division by 0") : a % b;
      case EQUAL, NOT_EQUAL, LESS, AT_MOST, GREATER, AT_LEAST, SINGLE_EQUALS ->
          real(operator, Long.compare(a, b), 0);
    };
  }

  private static @Nullable Object real(Operator operator, double a, double b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      case EQUAL -> a == b;
      case NOT_EQUAL -> a != b;
      case LESS -> a < b;
      case AT_MOST -> a <= b;
      case GREATER -> a > b;
      case AT_LEAST -> a >= b;
      case SINGLE_EQUALS -> null;
    };
  }

  private static @Nullable String concatenate(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null || !(left instanceof String || right instanceof String)) {
      return null;
    }
    String head = Values.text(left);
    String tail = Values.text(right);
    ValueLimits.checkText((long) head.length() + tail.length());
    return head.concat(tail);
  }

  private boolean equal(@Nullable Object left, @Nullable Object right) {
    if (left instanceof String a && right instanceof String b) {
      return collation.equal(a, b);
    }
    return Objects.equals(left, right)
        || (!lenient && (readsAs(left, right) || readsAs(right, left)));
  }

  /** A CSV file holds its numbers as text, where {@code value == 5} would never be true. */
  private static boolean readsAs(@Nullable Object text, @Nullable Object number) {
    if (text instanceof String written && number instanceof Number expected) {
      Number read = Numbers.parse(written);
      return read != null && Numbers.compare(read, expected) == 0;
    }
    return false;
  }

  private @Nullable Object order(Operator operator, @Nullable Object left, @Nullable Object right) {
    if (left instanceof String a && right instanceof String b) {
      return real(operator, collation.compare(a, b), 0);
    } else if (left instanceof OffsetDateTime a && right instanceof OffsetDateTime b) {
      return real(operator, a.compareTo(b), 0);
    } else if (left instanceof Boolean a && right instanceof Boolean b) {
      return real(operator, a.compareTo(b), 0);
    }
    return null;
  }
}
