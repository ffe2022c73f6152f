package dev.irefine.analysis.convert;

import java.io.Serializable;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Decides the order of day and month from the dates that are written as three numbers. */
final class OrderVotes implements Serializable {
  private static final long serialVersionUID = 1;

  /**
   * Dates with dots are counted apart. Nearly everyone who writes dots puts the day first, so where
   * a column has both shapes, they may have come from two countries.
   */
  private final Votes<FieldOrder> dotted = newVotes();

  private final Votes<FieldOrder> others = newVotes();

  /** Dates that start with a full year, by whether the day or the month comes next. */
  private final Votes<FieldOrder> afterYear =
      new Votes<>(List.of(FieldOrder.DAY, FieldOrder.MONTH));

  /** Counts a date, and returns its value under some order, or null if it fits none. */
  @Nullable OffsetDateTime add(WrittenDate date, DateReading reading, Tally text) {
    if (date.needsOrder()) {
      return (date.dotted() ? dotted : others).add(text, order -> date.value(reading, order));
    }
    OffsetDateTime usual = date.value(reading, FieldOrder.MONTH);
    WrittenDate swapped = date.asYearDayMonth();
    if (swapped != null) {
      afterYear.add(text, next -> next == FieldOrder.MONTH ? usual : swapped.value(reading, next));
    }
    return usual;
  }

  void merge(OrderVotes other) {
    dotted.merge(other.dotted);
    others.merge(other.others);
    afterYear.merge(other.afterYear);
  }

  /**
   * A question, if the column seems to be written as year, day, month. One date such as 2021-13-01
   * is only a slip.
   */
  Optional<Inference> doubtOfYearFirst(DateReading reading, long fitting) {
    Tally swapped = afterYear.only(FieldOrder.DAY);
    String text = afterYear.ambiguous().example();
    if (swapped.rows() <= Math.max(1, afterYear.only(FieldOrder.MONTH).rows()) || text.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Inference.Ambiguous(
            swapped.quoted()
                + " has its day before its month. If all the dates do, use %transform with value.toDate(\"yyyy-dd-MM\").",
            List.of(
                Choice.of(
                    List.of(FieldOrder.YEAR.option()), text, reading.withOrder(FieldOrder.YEAR))),
            fitting));
  }

  Votes<FieldOrder> all() {
    return newVotes().merge(dotted).merge(others);
  }

  /**
   * The order that the column shows. That is never the year first, since a slip such as 31/02/21 is
   * a good date only in that order.
   */
  Optional<FieldOrder> winner() {
    return all()
        .winner()
        .filter(order -> order != FieldOrder.YEAR)
        .filter(order -> !isUnproven(order == FieldOrder.DAY ? others : dotted, order));
  }

  /** The question to ask when there is no winner. */
  Inference.Ambiguous question(DateReading reading, long fitting) {
    BiFunction<FieldOrder, String, Choice> choice =
        (order, text) -> Choice.of(List.of(order.option()), text, reading.withOrder(order));
    Inference.Ambiguous question = all().question(choice, fitting);
    return all()
        .winner()
        .filter(order -> order != FieldOrder.YEAR)
        .map(order -> (order == FieldOrder.DAY ? others : dotted).ambiguous().quoted())
        .map(
            text ->
                new Inference.Ambiguous(
                    text
                        + " can be read in more than one way. Only dates of another shape show an order.",
                    question.choices(),
                    fitting))
        .orElse(question);
  }

  private static boolean isUnproven(Votes<FieldOrder> shape, FieldOrder order) {
    return shape.ambiguous().any()
        && shape.fitting(order == FieldOrder.DAY ? FieldOrder.MONTH : FieldOrder.DAY).rows()
            == shape.all().rows();
  }

  private static Votes<FieldOrder> newVotes() {
    return new Votes<>(List.of(FieldOrder.values()));
  }
}
