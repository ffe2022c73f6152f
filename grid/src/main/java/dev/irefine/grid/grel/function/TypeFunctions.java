package dev.irefine.grid.grel.function;

import static dev.irefine.grid.grel.function.Define.UNBOUNDED;
import static dev.irefine.grid.grel.function.Define.function;
import static dev.irefine.grid.grel.function.Param.ANY;
import static dev.irefine.grid.grel.function.Param.BOOLEAN;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.grel.value.Values;
import dev.irefine.grid.text.Numbers;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.IllegalFormatConversionException;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Conversions, and the logic of booleans and nulls. */
final class TypeFunctions {
  private static final CellError NOT_A_NUMBER =
      new CellError("toNumber cannot read this as a number");
  private static final Pattern ABSURD_WIDTH = Pattern.compile("%[^a-zA-Z%]*[1-9]\\d{7}");

  static final List<Definition> ALL =
      List.of(
          function("toNumber(input)", "Reads text as a whole number if it is one, or as a decimal.")
              .example("'12.50'.toNumber()", "12.5")
              .as(ANY, TypeFunctions::toNumber),
          function(
                  "toString(input, format?)",
                  "Any value as text. A number takes a printf format, and a date a date pattern.")
              .example("7.5.toString('%.2f')", "7.50")
              .needs("a format such as %.2f for a number, or yyyy-MM-dd for a date")
              .hosted(
                  1,
                  2,
                  (host, count) ->
                      count == 1 ? arguments -> Values.label(arguments[0]) : formatting()),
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
          function("xor(a, b...)", "Whether an odd number are true.")
              .example("xor(true, true)", "false")
              .untyped(2, UNBOUNDED, logic("xor", Boolean::logicalXor)),
          function("not(boolean)", "The opposite.")
              .example("not(1 > 2)", "true")
              .as(BOOLEAN, truth -> !truth));

  private TypeFunctions() {}

  private static Object toNumber(Object input) {
    Number number = input instanceof Number already ? already : Numbers.parse(Values.text(input));
    return number == null ? NOT_A_NUMBER : number;
  }

  private static Body formatting() {
    Param.Reader<DateTimeFormatter> dateFormats =
        Param.prepared(
                "a pattern",
                pattern -> DateTimeFormatter.ofPattern(Values.label(pattern), Locale.US))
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
  private static Body logic(String name, BinaryOperator<Boolean> operator) {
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
