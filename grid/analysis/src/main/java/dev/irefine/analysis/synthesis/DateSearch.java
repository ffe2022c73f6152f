package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.irefine.expressions.grel.GrelLiterals;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the parts of the outputs that are dates or times, written in some format. */
final class DateSearch {
  private static final int MAX_READINGS = 8;

  /** How many of the likeliest readings are also rounded and shifted. */
  private static final int SHIFTED_READINGS = 2;

  private final Specification specification;
  private final PartIndex parts;
  private final Map<List<OffsetDateTime>, List<OutputDateFormats.Found>> formats = new HashMap<>();

  private final List<Formula> numbers = new ArrayList<>();

  private DateSearch(Specification specification, PartIndex parts) {
    this.specification = specification;
    this.parts = parts;
  }

  /** Returns the year, month and hour of the likeliest date, which can be rounded as numbers. */
  static List<Formula> addParts(
      List<InputColumn> columns, Specification specification, PartIndex parts) {
    var search = new DateSearch(specification, parts);
    for (Formula date : DateTexts.datesWithoutFormat(columns, specification)) {
      search.addAll(fields -> Optional.of(date), /* shifts= */ date.cost() == 0);
    }
    List<DateFormatChoice> readings =
        DateTexts.of(columns, specification).stream()
            .flatMap(text -> DateFormatChoice.of(text, specification).stream())
            .sorted(comparingDouble(DateFormatChoice::cost))
            .limit(MAX_READINGS)
            .toList();
    for (int i = 0; i < readings.size(); i++) {
      DateFormatChoice reading = readings.get(i);
      search.addAll(
          fields -> Optional.of(fields).filter(reading::has).map(reading::withFields),
          i < SHIFTED_READINGS);
    }
    search.addDurations(readings);
    return search.numbers;
  }

  /** The {@code st}, {@code nd}, {@code rd} or {@code th} that follows a whole number. */
  static Formula ordinalSuffix(Formula number) {
    return number
        .pool()
        .of(
            1.5,
            "if(or(",
            number,
            " % 10 > 3, ",
            number,
            " % 100 / 10 == 1), \"th\", [\"th\", \"st\", \"nd\", \"rd\"][",
            number,
            " % 10])");
  }

  /**
   * @param reading gives the date, if the examples have some fields. A missing field would silently
   *     be taken from 1 January 1970
   */
  private void addAll(Function<String, Optional<Formula>> reading, boolean shifts) {
    for (OutputDateFormats.Found format :
        reading.apply("").map(this::formatsOf).orElse(List.of())) {

      Optional<Formula> date = reading.apply(neededFields(format.kinds()));
      date.or(() -> format.kinds().equals("E") ? reading.apply("E") : Optional.empty())
          .ifPresent(found -> add(found, format));
    }
    reading
        .apply("d")
        .ifPresent(date -> parts.add(ordinalSuffix(date.then(".datePart(\"days\")", 0))));
    for (String name : List.of("EEE", "MMM")) {
      for (String letters : List.of("[0]", "[0, 2]")) {
        reading
            .apply(neededFields(name))
            .ifPresent(
                date ->
                    parts.addInAnyCase(date.then(".toString(\"" + name + "\")" + letters, 3.5)));
      }
    }
    reading.apply("H").ifPresent(date -> parts.addInAnyCase(date.then(".toString(\"a\")[0]", 1.5)));
    if (numbers.isEmpty()) {
      for (String field : List.of("years", "Months", "Hours")) {
        String code = ".datePart(\"" + field.toLowerCase(Locale.ROOT) + "\")";
        reading.apply(field.substring(0, 1)).ifPresent(date -> numbers.add(date.then(code, 1.2)));
      }
    }
    if (shifts) {
      addShifts(reading, "H", date -> DateShifts.ofTime(date, parts.bands()));
      addShifts(reading, "yMd", DateShifts::ofDay);
    }
  }

  /** Adds the formats that show what was shifted: the hour or minute of a time, or a date's day. */
  private void addShifts(
      Function<String, Optional<Formula>> reading,
      String fields,
      Function<Formula, List<Formula>> shift) {
    boolean hasDay = reading.apply("yMd").isPresent();
    for (Formula date : reading.apply(fields).map(shift).orElse(List.of())) {
      for (OutputDateFormats.Found format : formatsOf(date)) {
        if (StringUtils.containsAny(format.kinds(), fields.equals("H") ? "Hm" : "d")
            && !StringUtils.containsAny(format.kinds(), hasDay ? "QDw" : "QDwyMdE")) {
          add(date, format);
        }
      }
    }
  }

  /** The time between two dates. */
  private void addDurations(List<DateFormatChoice> readings) {
    for (String unit : List.of("days", "years", "hours", "minutes")) {
      String fields = unit.equals("days") || unit.equals("years") ? "yMd" : "H";
      List<Formula> dates =
          readings.stream()
              .filter(reading -> reading.has(fields))
              .map(reading -> reading.withFields(fields))
              .limit(4)
              .toList();
      for (Formula later : dates) {
        dates.stream()
            .filter(earlier -> !earlier.equals(later))
            .forEach(
                earlier ->
                    parts.add(
                        later.pool().of(2, "diff(", later, ", ", earlier, ", \"" + unit + "\")")));
      }
    }
  }

  private void add(Formula date, OutputDateFormats.Found format) {
    // GREL reads h as the hour of 24 unless the format also shows AM or PM.
    boolean hidesAmPm =
        format.letters().stream().anyMatch(field -> field.startsWith("h"))
            && !format.kinds().contains("a");
    String pattern = GrelLiterals.string(format.pattern() + (hidesAmPm ? "a" : ""));
    parts.addInAnyCase(
        date.then(".toString(" + pattern + ")" + (hidesAmPm ? "[0, -2]" : ""), format.totalCost()));
  }

  private List<OutputDateFormats.Found> formatsOf(Formula date) {
    if (!specification.gives(date, OffsetDateTime.class)) {
      return List.of();
    }
    List<OffsetDateTime> dates =
        specification.rows().stream()
            .map(row -> (OffsetDateTime) requireNonNull(date.value(row)))
            .toList();
    return formats.computeIfAbsent(dates, key -> OutputDateFormats.of(key, specification));
  }

  /** The fields that an input must have, for an output with some kinds of field. */
  private static String neededFields(String kinds) {
    if (StringUtils.containsAny(kinds, "EDw")) {
      return "yMd";
    }
    String shown = kinds.replace('Q', 'M');
    String needed = Stream.of("y", "M", "d").filter(shown::contains).collect(joining());
    return !needed.isEmpty() ? needed : kinds.matches("[msS]+") ? "m" : "H";
  }
}
