package dev.irefine.analysis.convert;

import java.io.Serializable;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the choices that a {@link DateReading} leaves open. */
final class DateEvidence implements ReadingEvidence {
  private static final long serialVersionUID = 1;

  private final DateReading given;
  private final OrderVotes orders = new OrderVotes();
  private final LanguageVotes languages = new LanguageVotes();
  private final EnumMap<Shape, Dates> byShape = new EnumMap<>(Shape.class);

  DateEvidence(DateReading given) {
    this.given = given;
  }

  @Override
  public void add(String text, long rows) {
    var tally = new Tally(rows, text);
    OffsetDateTime numbered = SerialEpoch.OF_1900.read(text);
    WrittenDate date = numbered == null ? WrittenDate.parse(text) : null;
    if (date == null) {
      count(Shape.SERIAL, tally, numbered);
      return;
    }
    if (date.month() != null) {
      languages.add(date.month(), tally);
    }
    OffsetDateTime value = orders.add(date, given, tally);
    if (date.isPartial()) {
      count(date.isYearAlone() ? Shape.YEAR : Shape.MONTH, tally, value);
    } else {
      count(date.hasShortYear() ? Shape.DAY_WITH_SHORT_YEAR : Shape.DAY, tally, value);
    }
  }

  @Override
  public ReadingEvidence merge(ReadingEvidence other) {
    var more = (DateEvidence) other;
    orders.merge(more.orders);
    languages.merge(more.languages);
    more.byShape.forEach((shape, dates) -> byShape.merge(shape, dates, Dates::plus));
    return this;
  }

  @Override
  public Inference infer() {
    Dates days = dates(Shape.DAY).plus(dates(Shape.DAY_WITH_SHORT_YEAR));
    Dates serials = dates(Shape.SERIAL);
    Votes<FieldOrder> votes = orders.all();
    var notes = new ArrayList<String>();
    long fitting = days.texts.rows();

    FieldOrder order = given.order();
    Optional<Inference> doubt = orders.doubtOfYearFirst(given, fitting);
    if (order == null && doubt.isPresent()) {
      return doubt.get();
    } else if (order == null && !votes.isImmaterial()) {
      order = orders.winner().orElse(null);
      if (order == null) {
        return orders.question(given, fitting);
      } else if (votes.ambiguous().any() && votes.only(order).any()) {
        notes.add(votes.only(order).quoted() + " shows that the " + order.word() + " comes first.");
      }
    }
    fitting -= order == null ? 0 : votes.all().rows() - votes.fitting(order).rows();

    String language = given.language();
    if (language == null && languages.doubtful().any()) {
      fitting += languages.doubtful().rows();
      if (languages.likeliest().size() > 1) {
        return askLanguage(fitting);
      }
      language = languages.likeliest().get(0);
    }

    SerialEpoch serial = given.serial();
    if (serial == null && serials.texts.any()) {
      if (days.spans(serials)) {
        serial = SerialEpoch.OF_1900;
      } else if (serials.texts.rows() > fitting) {
        return askSerial(serials.texts, fitting);
      } else {
        notes.add("If " + serials.texts.quoted() + " is a spreadsheet's day number, add --serial.");
      }
    }
    fitting += serial == null ? 0 : serials.texts.rows();

    Tally partials = dates(Shape.MONTH).plus(dates(Shape.YEAR)).texts;
    boolean partial =
        given.partial() || (fitting == 0 && dates(Shape.MONTH).texts.any() && !hasYearsAlone());
    if (partial) {
      fitting += partials.rows();
    } else if (partials.any()) {
      notes.add(partials.quoted() + " has no day. Add --partial to read it as its first day.");
    }
    if (dates(Shape.DAY_WITH_SHORT_YEAR).texts.any() && given.yearsFrom() == null) {
      notes.add(
          "A year of two digits was read as one from %s to %s. --years-from changes that."
              .formatted(DateReading.USUAL_FIRST_YEAR, DateReading.USUAL_LAST_YEAR));
    }
    var reading = new DateReading(order, serial, language, given.yearsFrom(), partial);
    return fitting == 0
        ? new Inference.NothingFits()
        : new Inference.Decided(reading, fitting, notes);
  }

  private boolean hasYearsAlone() {
    return dates(Shape.YEAR).texts.any();
  }

  private Inference askLanguage(long fitting) {
    Tally doubtful = languages.doubtful();
    String text = doubtful.example();
    return new Inference.Ambiguous(
        doubtful.quoted() + " names different months in different languages.",
        languages.likeliest().stream()
            .map(code -> Choice.of(List.of("--language", code), text, given.withLanguage(code)))
            .toList(),
        fitting);
  }

  private Inference askSerial(Tally serials, long fitting) {
    return new Inference.Ambiguous(
        serials.quoted() + " is a number, which is a date only if a spreadsheet wrote it for one.",
        Stream.of(SerialEpoch.values())
            .map(epoch -> Choice.of(epoch.options(), serials.example(), given.withSerial(epoch)))
            .toList(),
        fitting);
  }

  private void count(Shape shape, Tally text, @Nullable OffsetDateTime value) {
    if (value != null) {
      byShape.merge(shape, new Dates(text, value.getYear(), value.getYear()), Dates::plus);
    }
  }

  private Dates dates(Shape shape) {
    return byShape.getOrDefault(shape, Dates.NONE);
  }

  private enum Shape {
    DAY,
    DAY_WITH_SHORT_YEAR,
    MONTH,
    YEAR,
    SERIAL
  }

  /** Some texts that are dates, and the years that they fall in. */
  private record Dates(Tally texts, int firstYear, int lastYear) implements Serializable {
    static final Dates NONE = new Dates(Tally.NONE, Integer.MAX_VALUE, Integer.MIN_VALUE);

    Dates plus(Dates other) {
      return new Dates(
          texts.plus(other.texts),
          Math.min(firstYear, other.firstYear),
          Math.max(lastYear, other.lastYear));
    }

    /** Whether the others all fall in these years, or in the year before or after. */
    boolean spans(Dates others) {
      return others.firstYear + 1 >= firstYear && others.lastYear - 1 <= lastYear;
    }
  }
}
