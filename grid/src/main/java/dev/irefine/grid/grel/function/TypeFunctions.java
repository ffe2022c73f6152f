package dev.irefine.grid.grel.function;

import static dev.irefine.grid.grel.function.Define.function;
import static dev.irefine.grid.grel.function.Param.ANY;
import static java.util.Objects.requireNonNull;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.grel.value.Values;
import dev.irefine.grid.text.Numbers;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Conversions, and the logic of booleans and nulls. */
final class TypeFunctions {
  private static final CellError NOT_A_NUMBER =
      new CellError("toNumber cannot read this as a number");
  private static final Param<DateTimeFormatter> DATE_FORMAT =
      Param.prepared(
          "a format",
          format ->
              format instanceof String text ? DateTimeFormatter.ofPattern(text, Locale.US) : null);

  static final List<Definition> ALL =
      List.of(
          function("toNumber(input)", "Reads text as a whole number if it is one, or as a decimal.")
              .example("'12.50'.toNumber()", "12.5")
              .as(ANY, TypeFunctions::toNumber),
          function(
                  "toString(input, format?)",
                  "Any value as text. A number takes a printf format, and a date a date pattern.")
              .example("7.5.toString('%.2f')", "7.50")
              .hosted(
                  1,
                  2,
                  (host, count) ->
                      count == 1 ? arguments -> Values.label(arguments[0]) : formatting()));

  private TypeFunctions() {}

  private static Object toNumber(Object input) {
    Number number = input instanceof Number already ? already : Numbers.parse(Values.text(input));
    return number == null ? NOT_A_NUMBER : number;
  }

  private static Body formatting() {
    Param.Reader<DateTimeFormatter> dateFormats = DATE_FORMAT.readers().get();
    return arguments -> {
      if (arguments[1] instanceof String format) {
        if (arguments[0] instanceof OffsetDateTime date) {
          return date.format(requireNonNull(dateFormats.read(format)));
        } else if (arguments[0] instanceof Number number) {
          return String.format(Locale.US, format, number);
        }
      }
      return new CellError("toString(input, format) needs a number or a date, and a string");
    };
  }
}
