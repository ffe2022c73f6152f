package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.UNBOUNDED;
import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.DATE;
import static dev.irefine.expressions.grel.function.ParameterType.NUMBER;
import static java.util.Objects.requireNonNull;

import dev.irefine.model.cell.CellError;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.WeekFields;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reading dates, taking them apart and moving them. */
final class DateFunctions {
  /**
   * The names of each unit. The first is the full plural, which is the only one that diff accepts.
   */
  private static final Map<ChronoUnit, List<String>> NAMES =
      Map.of(
          ChronoUnit.YEARS, List.of("years", "year"),
          ChronoUnit.MONTHS, List.of("months", "month"),
          ChronoUnit.WEEKS, List.of("weeks", "week", "w"),
          ChronoUnit.DAYS, List.of("days", "day", "d"),
          ChronoUnit.HOURS, List.of("hours", "hour", "h"),
          ChronoUnit.MINUTES, List.of("minutes", "minute", "min"),
          ChronoUnit.SECONDS, List.of("seconds", "sec", "s"),
          ChronoUnit.MILLIS, List.of("milliseconds", "ms", "S"),
          ChronoUnit.NANOS, List.of("nanos", "nano", "n"));

  private static final Map<String, ChronoUnit> UNITS = units();
  private static final Map<String, Function<OffsetDateTime, Object>> PARTS = parts();
  private static final Map<String, ChronoUnit> EPOCH_UNITS =
      Map.of(
          "second",
          ChronoUnit.SECONDS,
          "millisecond",
          ChronoUnit.MILLIS,
          "microsecond",
          ChronoUnit.MICROS);

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "toDate(input, monthFirst?, locale?, format...)",
                  "Reads text as a date, using the first format that fits. Common dates, such as 4 May 2021, need no format.")
              .example("'31.01.2020'.toDate('dd.MM.yyyy')", "2020-01-31T00:00:00Z")
              .needs("formats such as yyyy-MM-dd, with any other letters in single quotes")
              .dependsOnLeniency(count -> true)
              .withContext(1, UNBOUNDED, (context, count) -> new ToDate(context)),
          function(
                  "datePart(date, part)",
                  "Takes one part of a date: years, months, weeks, days, weekday, hours, minutes, seconds, milliseconds,"
                      + " nanos or time (milliseconds since 1970).")
              .example("'2020-01-31'.toDate().datePart('weekday')", "FRIDAY")
              .needs("a date nearer to 1970 for its time")
              .as(DATE, ParameterType.oneOf(PARTS), (date, part) -> part.apply(date)),
          function(
                  "inc(date, amount, unit)",
                  "Moves a date by whole years, months, weeks, days, hours, minutes, seconds, milliseconds or nanos.")
              .example("'2020-01-31'.toDate().inc(1, 'month')", "2020-02-29T00:00:00Z")
              .needs("a smaller amount: no date is that far off")
              .as(
                  DATE,
                  NUMBER,
                  ParameterType.oneOf(UNITS),
                  (date, amount, unit) -> date.plus(amount.longValue(), unit)),
          function(
                  "diff(a, b, unit?)",
                  "Counts the whole days, or other units, from date b to date a. Given two strings, it gives the rest of b from where they differ.")
              .example("diff('2020-03-01'.toDate(), '2020-02-01'.toDate(), 'days')", "29")
              .needs("a larger unit for dates so far apart")
              .untyped(2, 3, DateFunctions::diff),
          function(
                  "timeSinceUnixEpochToDate(count, unit?)",
                  "Turns a count of seconds since the start of 1970 into a date. The unit can also be millisecond or microsecond.")
              .example("timeSinceUnixEpochToDate(86400)", "1970-01-02T00:00:00Z")
              .needs("a smaller count: no date is that far off")
              .as(
                  ParameterType.instance("a whole number", Long.class),
                  ParameterType.oneOfAnyCase(EPOCH_UNITS).or("second"),
                  (count, unit) -> Instant.EPOCH.plus(count, unit).atOffset(ZoneOffset.UTC)),
          function("now()", "The time at which the step first ran.")
              .example("now().type()", "date")
              .nullIfLenient()
              .withContext(0, 0, (context, count) -> arguments -> context.now()));

  private DateFunctions() {}

  private static Map<String, ChronoUnit> units() {
    var units = new HashMap<String, ChronoUnit>();
    NAMES.forEach((unit, names) -> names.forEach(name -> units.put(name, unit)));
    return units;
  }

  private static Map<String, Function<OffsetDateTime, Object>> parts() {
    var parts = new HashMap<String, Function<OffsetDateTime, Object>>();
    UNITS.forEach((name, unit) -> parts.put(name, date -> part(date, unit)));
    parts.put("weekday", date -> date.getDayOfWeek().name());
    parts.put("time", date -> date.toInstant().toEpochMilli());
    return parts;
  }

  private static long part(OffsetDateTime date, ChronoUnit unit) {
    return switch (unit) {
      case YEARS -> date.getYear();
      case MONTHS -> date.getMonthValue();
      case WEEKS -> date.get(WeekFields.SUNDAY_START.weekOfMonth());
      case DAYS -> date.getDayOfMonth();
      case HOURS -> date.getHour();
      case MINUTES -> date.getMinute();
      case SECONDS -> date.getSecond();
      case MILLIS -> date.get(ChronoField.MILLI_OF_SECOND);
      default -> date.getNano();
    };
  }

  private static Object diff(@Nullable Object[] arguments) {
    if (arguments.length == 2
        && arguments[0] instanceof String a
        && arguments[1] instanceof String b) {
      return StringUtils.difference(a, b);
    }
    if (arguments.length == 3
        && arguments[0] instanceof OffsetDateTime a
        && arguments[1] instanceof OffsetDateTime b
        && arguments[2] instanceof String name) {
      String plural = name.toLowerCase(Locale.ROOT);
      ChronoUnit unit = UNITS.get(plural);
      return unit != null && requireNonNull(NAMES.get(unit)).indexOf(plural) == 0
          ? unit.between(b, a)
          : new CellError("diff needs a unit in the plural, such as days, not \"" + name + "\"");
    }
    return new CellError("diff needs two strings, or two dates and a unit");
  }
}
