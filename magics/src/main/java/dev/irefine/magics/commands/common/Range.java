package dev.irefine.magics.commands.common;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.magics.syntax.Arguments;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;

/** {@code A..B} on a scale. A bound that is left out is infinite. */
public record Range(double from, double to) {

  public static Range parse(Arguments arguments, String text, Scale scale) {
    String[] bounds = text.split("\\.\\.", -1);
    if (bounds.length != 2 || text.contains("...")) {
      throw arguments.misuse("\"" + text + "\" is not a range. Write it as 10..20, 10.. or ..20.");
    }
    var range =
        new Range(
            bounds[0].isEmpty() ? Double.NEGATIVE_INFINITY : position(arguments, bounds[0], scale),
            bounds[1].isEmpty() ? Double.POSITIVE_INFINITY : position(arguments, bounds[1], scale));
    if (range.from > range.to) {
      throw arguments.misuse("the range " + text + " runs backwards. Put the lower bound first.");
    }
    return range;
  }

  private static double number(Arguments arguments, BigDecimal bound) {
    double rounded = bound.doubleValue();
    if (Math.abs(rounded) >= 0x1p53
        && Math.abs(rounded) <= 0x1p63
        && BigDecimal.valueOf(rounded).compareTo(bound) != 0) {
      throw arguments.misuse(
          ("a range would round the number %1$s, which has too many digits. Select by an "
                  + "expression instead, as in %%facet id --select true = value >= %1$s.")
              .formatted(bound.toPlainString()));
    }
    return rounded;
  }

  private static double position(Arguments arguments, String bound, Scale scale) {
    try {
      if (scale == Scale.NUMBERS) {
        return number(arguments, new BigDecimal(bound));
      }
      String time = bound.contains("T") ? bound : bound + "T00:00";
      return (double)
          Instant.from(DateTimeFormatter.ISO_DATE_TIME.withZone(ZoneOffset.UTC).parse(time))
              .toEpochMilli();
    } catch (NumberFormatException | DateTimeParseException e) {
      String expected =
          scale == Scale.NUMBERS ? "a number" : "a date such as 2024-01-31 or 2024-01-31T12:00";
      throw arguments.misuse("\"" + bound + "\" is not " + expected + ".");
    }
  }
}
