package dev.irefine.analysis.convert;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates in any number of shapes, such as {@code 25/04/2021}, {@code 2021-04-25T10:00Z} and
 * {@code 25. April 2021}. A null component is left open.
 *
 * @param serial how to read a spreadsheet's day numbers
 * @param language the code of the language that settles a month's name with several meanings
 * @param yearsFrom the first of the hundred years that two digits stand for
 * @param partial whether a month or a year alone stands for its first day
 */
public record DateReading(
    @Nullable FieldOrder order,
    @Nullable SerialEpoch serial,
    @Nullable String language,
    @Nullable Integer yearsFrom,
    boolean partial)
    implements Reading {
  public static final int MAX_YEARS_FROM = 9900;

  /** As in {@code toDate}, the years 36 to 49 are as likely to be births as deadlines. */
  static final int USUAL_FIRST_YEAR = 1950;

  static final int USUAL_LAST_YEAR = 2035;

  static DateReading fromJson(JsonFields json) {
    int yearsFrom = json.integer("yearsFrom", USUAL_FIRST_YEAR);
    if (yearsFrom < 1 || yearsFrom > MAX_YEARS_FROM) {
      throw json.wrong("yearsFrom", "a year");
    }
    return new DateReading(
        json.has("first")
            ? json.choice("first", List.of(FieldOrder.values()), FieldOrder::word, FieldOrder.DAY)
            : null,
        json.has("serial")
            ? json.choice(
                "serial", List.of(SerialEpoch.values()), SerialEpoch::year, SerialEpoch.OF_1900)
            : null,
        json.has("language") ? json.text("language") : null,
        json.has("yearsFrom") ? yearsFrom : null,
        json.flag("partial", false));
  }

  @Override
  public TargetType type() {
    return TargetType.DATE;
  }

  @Override
  public @Nullable OffsetDateTime read(String text) {
    OffsetDateTime numbered = serial == null ? null : serial.read(text);
    WrittenDate date = numbered == null ? WrittenDate.parse(text) : null;
    if (date == null || (date.isPartial() && !partial)) {
      return numbered;
    } else if (order != null || !date.needsOrder()) {
      return date.value(this, order == null ? FieldOrder.DAY : order);
    }
    OffsetDateTime dayFirst = date.value(this, FieldOrder.DAY);
    return Objects.equals(dayFirst, date.value(this, FieldOrder.MONTH)) ? dayFirst : null;
  }

  @Override
  public String describe() {
    var details = new ArrayList<String>();
    if (order != null) {
      details.add("the " + order.word() + " first");
    }
    if (language != null) {
      details.add("months in " + Locale.forLanguageTag(language).getDisplayLanguage(Locale.UK));
    }
    if (serial != null) {
      details.add("a spreadsheet's day numbers from " + serial.year());
    }
    if (partial) {
      details.add("a missing day as the first");
    }
    return details.isEmpty() ? "dates" : "dates with " + Words.list(details);
  }

  @Override
  public List<List<String>> options() {
    return Stream.<List<String>>of(
            order == null ? List.of() : List.of(order.option()),
            serial == null ? List.of() : serial.options(),
            language == null ? List.of() : List.of("--language", language),
            yearsFrom == null ? List.of() : List.of("--years-from", yearsFrom.toString()),
            partial ? List.of("--partial") : List.of())
        .filter(option -> !option.isEmpty())
        .toList();
  }

  @Override
  public ObjectNode toJson() {
    return JsonFields.object()
        .put("to", type().word())
        .put("first", order == null ? null : order.word())
        .put("serial", serial == null ? null : serial.year())
        .put("language", language)
        .put("yearsFrom", yearsFrom)
        .put("partial", partial);
  }

  @Override
  public ReadingEvidence newEvidence() {
    return new DateEvidence(this);
  }

  DateReading withOrder(FieldOrder other) {
    return new DateReading(other, serial, language, yearsFrom, partial);
  }

  DateReading withSerial(SerialEpoch other) {
    return new DateReading(order, other, language, yearsFrom, partial);
  }

  DateReading withLanguage(String other) {
    return new DateReading(order, serial, other, yearsFrom, partial);
  }

  /** The year that two or four digits stand for, or null if they stand for none. */
  @Nullable Integer year(String digits) {
    int written = Integer.parseInt(digits);
    if (digits.length() != 2) {
      return digits.length() == 4 && written > 0 ? written : null;
    }
    int first = yearsFrom == null ? USUAL_FIRST_YEAR : yearsFrom;
    int year = first + Math.floorMod(written - first, 100);
    return yearsFrom == null && year > USUAL_LAST_YEAR ? null : year;
  }
}
