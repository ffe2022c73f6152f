package dev.irefine.grid.grel.function;

import static dev.irefine.grid.grel.function.Define.UNBOUNDED;
import static dev.irefine.grid.grel.function.Define.function;
import static dev.irefine.grid.grel.function.Param.DATE;

import java.time.OffsetDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.WeekFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reading dates, taking them apart and moving them. */
final class DateFunctions {
  private static final Map<String, Function<OffsetDateTime, Object>> PARTS =
      spellings(
          Map.of(
              "years year", date -> (long) date.getYear(),
              "months month", date -> (long) date.getMonthValue(),
              "weeks week w", date -> date.getLong(WeekFields.SUNDAY_START.weekOfMonth()),
              "days day d", date -> (long) date.getDayOfMonth(),
              "weekday", date -> date.getDayOfWeek().name(),
              "hours hour h", date -> (long) date.getHour(),
              "minutes minute min", date -> (long) date.getMinute(),
              "seconds sec s", date -> (long) date.getSecond(),
              "time", date -> date.toInstant().toEpochMilli()),
          Map.of(
              "milliseconds ms S", date -> date.getLong(ChronoField.MILLI_OF_SECOND),
              "nanos nano n", date -> (long) date.getNano()));

  static final List<Definition> ALL =
      List.of(
          function(
                  "toDate(input, monthFirst?, locale?, format...)",
                  "Reads a date, by the first format that fits or else by its shape.")
              .example("'31.01.2020'.toDate('dd.MM.yyyy')", "2020-01-31T00:00:00Z")
              .hosted(1, UNBOUNDED, (host, count) -> new ToDate(host)),
          function(
                  "datePart(date, part)",
                  "The years, months, weeks, days, weekday, hours, minutes, seconds, milliseconds,"
                      + " nanos or time (milliseconds since 1970).")
              .example("'2020-01-31'.toDate().datePart('weekday')", "FRIDAY")
              .as(DATE, Param.oneOf(PARTS), (date, part) -> part.apply(date)));

  private DateFunctions() {}

  /** Gives each of the words in a key its own entry. */
  @SafeVarargs
  private static <T> Map<String, T> spellings(Map<String, T>... tables) {
    var spelt = new HashMap<String, T>();
    for (Map<String, T> table : tables) {
      table.forEach(
          (words, meaning) -> List.of(words.split(" ")).forEach(w -> spelt.put(w, meaning)));
    }
    return Map.copyOf(spelt);
  }
}
