package dev.irefine.magics.view.chart;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.magics.view.CellView;
import dev.irefine.model.error.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The ends of a chart's axis, and the round values that are labelled along it. */
public record Ticks(double min, double max, List<Tick> marks) {
  private static final int WANTED = 7;

  /** Beyond this, the arithmetic of an axis could overflow. */
  private static final double LARGEST = 1e150;

  private static final List<DateStep> DATE_STEPS =
      List.of(
          new DateStep(ChronoField.SECOND_OF_MINUTE, "HH:mm:ss", List.of(1, 5, 15, 30)),
          new DateStep(ChronoField.MINUTE_OF_HOUR, "d MMM HH:mm", List.of(1, 5, 15, 30)),
          new DateStep(ChronoField.HOUR_OF_DAY, "d MMM HH:mm", List.of(1, 3, 6, 12)),
          new DateStep(ChronoField.EPOCH_DAY, "d MMM uuuu", List.of(1, 2, 7)),
          new DateStep(ChronoField.PROLEPTIC_MONTH, "MMM uuuu", List.of(1, 2, 3, 6)));

  /**
   * Steps of 1, 2 or 5 times a power of ten, from below one number to above another.
   *
   * @param whole whether to leave out steps of less than one
   */
  public static Ticks ofNumbers(double least, double most, boolean whole) {
    double magnitude = Math.max(Math.abs(least), Math.abs(most));
    if (magnitude > LARGEST) {
      throw new Refusal(
          "draw the chart", "a number is too large to draw. Leave its row out with --where.");
    }
    double width =
        least == most ? 1 : Math.max(most - least, Math.max(magnitude / 1e12, 1 / LARGEST));
    BigDecimal step =
        roundStep(Math.max(width / WANTED, Math.max(magnitude / 1e13, whole ? 1 : 0)));
    long first = BigDecimal.valueOf(least).divide(step, 0, RoundingMode.FLOOR).longValue();
    long last = BigDecimal.valueOf(most).divide(step, 0, RoundingMode.CEILING).longValue();
    // Below ten thousand there is no comma, so that years look like years.
    String format = (magnitude < 10_000 ? "%." : "%,.") + Math.max(0, step.scale()) + "f";
    List<Tick> marks =
        LongStream.rangeClosed(first, Math.max(last, first + 1))
            .mapToObj(multiple -> step.multiply(BigDecimal.valueOf(multiple)))
            .map(
                value ->
                    new Tick(
                        value.doubleValue(),
                        Math.abs(step.scale()) > 9
                            ? value.stripTrailingZeros().toString()
                            : String.format(Locale.US, format, value)))
            .toList();
    return new Ticks(marks.get(0).value, marks.get(marks.size() - 1).value, marks);
  }

  /** The starts of some years, months, days or hours between two times, in UTC. */
  public static Ticks ofDates(double least, double most) {
    double margin = least == most ? Duration.ofDays(1).toMillis() : 0;
    double min = least - margin;
    double max = most + margin;
    for (DateStep step : DATE_STEPS) {
      for (int every : step.multiples) {
        if ((max - min) / step.field.getBaseUnit().getDuration().toMillis() <= every * WANTED) {
          return new Ticks(min, max, step.marks(min, max, every));
        }
      }
    }
    double years = (max - min) / ChronoUnit.YEARS.getDuration().toMillis();
    var step = new DateStep(ChronoField.YEAR, "u", List.of());
    return new Ticks(
        min, max, step.marks(min, max, roundStep(years / WANTED).max(BigDecimal.ONE).intValue()));
  }

  /** Labels at 0, 1, 2 and so on, leaving out as many as it takes for the others to fit. */
  public static Ticks ofLabels(List<String> labels) {
    List<String> shown = labels.stream().map(label -> CellView.abridge(label, 16)).toList();
    int room = XyChart.PLOT_WIDTH / (ChartFrame.widest(shown) + ChartFrame.GAP);
    int every = (labels.size() + room - 1) / room;
    return new Ticks(
        -0.5,
        labels.size() - 0.5,
        IntStream.iterate(0, i -> i < labels.size(), i -> i + every)
            .mapToObj(i -> new Tick(i, shown.get(i)))
            .toList());
  }

  /** Where a value lies, from 0 at the start of the axis to 1 at its end. */
  double fraction(double value) {
    return (value - min) / (max - min);
  }

  private static BigDecimal roundStep(double atLeast) {
    BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(atLeast)));
    return IntStream.of(1, 2, 5, 10)
        .mapToObj(digit -> power.multiply(BigDecimal.valueOf(digit)).stripTrailingZeros())
        .filter(step -> step.doubleValue() >= atLeast)
        .findFirst()
        .orElseThrow();
  }

  /** A labelled value. */
  public record Tick(double value, String label) {}

  /** Ticks where a field of the date is a multiple of one of some numbers. */
  private record DateStep(ChronoField field, String pattern, List<Integer> multiples) {
    List<Tick> marks(double min, double max, int every) {
      OffsetDateTime start = startOf(Instant.ofEpochMilli((long) min).atOffset(ZoneOffset.UTC));
      var format = DateTimeFormatter.ofPattern(pattern, Locale.US);
      return Stream.iterate(
              start.minus(Math.floorMod(start.getLong(field), every), field.getBaseUnit()),
              date -> Scale.DATES.position(date) <= max,
              date -> date.plus(every, field.getBaseUnit()))
          .map(date -> new Tick(Scale.DATES.position(date), format.format(date)))
          .filter(tick -> tick.value >= min)
          .toList();
    }

    private OffsetDateTime startOf(OffsetDateTime date) {
      return switch (field) {
        case YEAR -> date.withDayOfYear(1).truncatedTo(ChronoUnit.DAYS);
        case PROLEPTIC_MONTH -> date.withDayOfMonth(1).truncatedTo(ChronoUnit.DAYS);
        default -> date.truncatedTo(field.getBaseUnit());
      };
    }
  }
}
