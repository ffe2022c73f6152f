package dev.irefine.expressions.grel.function;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.irefine.expressions.grel.function.FunctionBuilder.UNBOUNDED;
import static dev.irefine.expressions.grel.function.FunctionBuilder.byLeniency;
import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.ANY;
import static dev.irefine.expressions.grel.function.ParameterType.BOOLEAN;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.grel.date.PatternLetters;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.text.Numbers;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.IllegalFormatConversionException;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Conversions, and the logic of booleans and nulls. */
final class TypeFunctions {
  private static final CellError NOT_A_NUMBER =
      new CellError("toNumber cannot read this as a number");
  private static final CellError TOO_LONG =
      new CellError(
          "toNumber would lose digits of this number, which has more than 64 bits. Keep it as text");
  private static final Pattern WHOLE = Pattern.compile("([-+]?\\d++)(?:\\.0*+)?");
  private static final Pattern ABSURD_WIDTH = Pattern.compile("%[^a-zA-Z%]*[1-9]\\d{7}");

  static final List<FunctionDefinition> ALL =
      List.of(
          byLeniency(
              lenient ->
                  function(
                          "toNumber(input)",
                          "Reads text as a whole number if it is one, or as a decimal.")
                      .example("'12.50'.toNumber()", "12.5")
                      .as(ANY, input -> toNumber(input, lenient))),
          function(
                  "toString(input, format?)",
                  "Turns any value into text. A number can have a format such as %.2f, and a date one such as yyyy-MM-dd.")
              .example("7.5.toString('%.2f')", "7.50")
              .needs("a format such as %.2f for a number, or yyyy-MM-dd for a date")
              .dependsOnLeniency(count -> count == 2)
              .withContext(
                  1,
                  2,
                  (context, count) ->
                      count == 1
                          ? arguments -> Values.label(arguments[0])
                          : formatting(context.lenient())),
          function("type(input)", "The type: string, number, boolean, date, array or undefined.")
              .example("type(1 + 1)", "number")
              .untyped(1, 1, arguments -> Values.type(arguments[0])),
          function("coalesce(a, b...)", "The first argument that is not null.")
              .example("coalesce(null, 'none')", "none")
              .untyped(2, UNBOUNDED, TypeFunctions::coalesce),
          function("hasField(input, name)", "Whether a JSON object, row or cell has the field.")
              .example("cells.hasField('country')", "true")
              .readsRows()
              .untyped(0, UNBOUNDED, TypeFunctions::hasField),
          function("and(a, b...)", "Whether all are true. Every argument is evaluated.")
              .example("and(true, 1 > 2)", "false")
              .untyped(2, UNBOUNDED, logic("and", Boolean::logicalAnd)),
          function("or(a, b...)", "Whether any is true. Every argument is evaluated.")
              .example("or(true, 1 > 2)", "true")
              .untyped(2, UNBOUNDED, logic("or", Boolean::logicalOr)),
          function("xor(a, b...)", "Whether an odd number of the arguments are true.")
              .example("xor(true, true)", "false")
              .untyped(2, UNBOUNDED, logic("xor", Boolean::logicalXor)),
          function("not(boolean)", "Turns true into false, and false into true.")
              .example("not(1 > 2)", "true")
              .as(BOOLEAN, truth -> !truth));

  private TypeFunctions() {}

  private static Object toNumber(Object input, boolean lenient) {
    if (input instanceof Number) {
      return input;
    }
    String text = Values.text(input);
    Number number = Numbers.parse(text, lenient);
    if (!lenient && number instanceof Double decimal && WholeNumbers.isLarge(decimal)) {
      return keepingDigits(text.trim(), decimal);
    }
    return number == null ? NOT_A_NUMBER : number;
  }

  /** A whole number must not be rounded, as an identifier of 20 digits would be. */
  private static Object keepingDigits(String text, double decimal) {
    Matcher whole = WHOLE.matcher(text);
    if (!whole.matches()
        || new BigDecimal(whole.group(1)).compareTo(BigDecimal.valueOf(decimal)) == 0) {
      return decimal;
    }
    return Numbers.parse(whole.group(1)) instanceof Long exact ? exact : TOO_LONG;
  }

  private static FunctionBody formatting(boolean lenient) {
    ParameterType.Reader<DateTimeFormatter> dateFormats =
        ParameterType.prepared("a pattern", pattern -> dateFormat(Values.label(pattern), lenient))
            .readers()
            .get();
    return arguments -> {
      if (arguments[1] instanceof String format) {
        if (arguments[0] instanceof OffsetDateTime date) {
          return date.format(requireNonNull(dateFormats.read(format)));
        } else if (arguments[0] instanceof Number number) {
          return format(number, format);
        }
      }
      return new CellError("toString(input, format) needs a number or a date, and a string");
    };
  }

  private static DateTimeFormatter dateFormat(String pattern, boolean lenient) {
    checkArgument(lenient || !PatternLetters.isStrftime(pattern));
    return DateTimeFormatter.ofPattern(
        lenient ? pattern : PatternLetters.intended(pattern), Locale.US);
  }

  private static Object format(Number number, String format) {
    if (ABSURD_WIDTH.matcher(format).find()) {
      return new CellError("toString needs a width and a precision of at most 7 digits");
    }
    try {
      return String.format(Locale.US, format, number);
    } catch (IllegalFormatConversionException e) {
      return new CellError(
          number instanceof Long
              ? "%" + e.getConversion() + " does not fit a whole number. Multiply it by 1.0 first"
              : "%" + e.getConversion() + " does not fit a decimal. Round it first");
    }
  }

  private static @Nullable Object coalesce(@Nullable Object[] arguments) {
    for (Object argument : arguments) {
      if (argument != null) {
        return argument;
      }
    }
    return null;
  }

  private static boolean hasField(@Nullable Object[] arguments) {
    if (arguments.length != 2 || !(arguments[1] instanceof String name)) {
      return false;
    }
    return arguments[0] instanceof ObjectNode json
        ? json.has(name)
        : Values.field(arguments[0], name) != null;
  }

  /** As in OpenRefine, only the first two arguments have to be booleans. */
  private static FunctionBody logic(String name, BinaryOperator<Boolean> operator) {
    var error = new CellError(name + " needs true or false as its first two arguments");
    return arguments -> {
      if (!(arguments[0] instanceof Boolean first && arguments[1] instanceof Boolean)) {
        return error;
      }
      Boolean result = first;
      for (int i = 1; i < arguments.length; i++) {
        result = operator.apply(result, Values.isTrue(arguments[i]));
      }
      return result;
    };
  }
}
