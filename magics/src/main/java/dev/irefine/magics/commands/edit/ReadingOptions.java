package dev.irefine.magics.commands.edit;

import dev.irefine.analysis.convert.BooleanReading;
import dev.irefine.analysis.convert.CalendarNames;
import dev.irefine.analysis.convert.DateReading;
import dev.irefine.analysis.convert.DecimalMark;
import dev.irefine.analysis.convert.FieldOrder;
import dev.irefine.analysis.convert.NumberReading;
import dev.irefine.analysis.convert.Reading;
import dev.irefine.analysis.convert.SerialEpoch;
import dev.irefine.analysis.convert.TargetType;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options of {@code %convert} that settle how a column is read. */
public final class ReadingOptions {
  private static final Option TO =
      Option.of("--to number|date|boolean", "the type that the cells should have");
  private static final Option DECIMAL =
      Option.of("--decimal MARK", "the mark before the decimals, which is `.` or `,`");
  private static final Option UNIT =
      Option.of(
          "--unit UNIT",
          "the unit or currency to drop, such as `kg`. Write `\"\"` to convert only the numbers"
              + " that have none");
  private static final Option DAY_FIRST =
      Option.of(FieldOrder.DAY.option(), "read `03/04/2021` as 3 April");
  private static final Option MONTH_FIRST =
      Option.of(FieldOrder.MONTH.option(), "read `03/04/2021` as 4 March");
  private static final Option YEAR_FIRST =
      Option.of(FieldOrder.YEAR.option(), "read `21/04/03` as 3 April 2021");
  private static final Option SERIAL =
      Option.of(
          "--serial [1904]",
          "read a number such as `44289` as a spreadsheet's day number. Add `1904` if the workbook"
              + " counts from that year, as old ones from a Mac do");
  private static final Option YEARS_FROM =
      Option.of(
          "--years-from YEAR",
          "read a year of two digits as YEAR or later. With `1930`, the year `25` is 2025, and"
              + " `45` is 1945");
  private static final Option PARTIAL =
      Option.of(
          "--partial", "read a month or a year alone, such as `March 2021`, as its first day");
  private static final Option LANGUAGE =
      Option.of(
          "--language CODE",
          "the language of the months, such as `pl`, if a name means different months in different"
              + " languages");
  private static final Option TRUE = Option.of("--true WORD...", "more words that mean true");
  private static final Option FALSE = Option.of("--false WORD...", "more words that mean false");

  private static final List<Option> FOR_NUMBERS = List.of(DECIMAL, UNIT);
  private static final List<Option> FOR_DATES =
      List.of(DAY_FIRST, MONTH_FIRST, YEAR_FIRST, SERIAL, YEARS_FROM, PARTIAL, LANGUAGE);
  private static final List<Option> FOR_BOOLEANS = List.of(TRUE, FALSE);

  static final List<Option> ALL =
      Stream.of(List.of(TO), FOR_NUMBERS, FOR_DATES, FOR_BOOLEANS).flatMap(List::stream).toList();

  private ReadingOptions() {}

  /** The reading that the options give. It leaves the other choices to the column. */
  public static Reading read(Arguments arguments) {
    TargetType type = arguments.choice(TO.name(), arguments.required(TO), TargetType.class);
    for (TargetType other : TargetType.values()) {
      for (Option option : optionsOf(other)) {
        if (other != type && arguments.has(option)) {
          throw arguments.misuse(
              "%s goes with --to %s. Leave it out.".formatted(option.name(), other.word()));
        }
      }
    }
    return switch (type) {
      case NUMBER -> new NumberReading(decimalMark(arguments), arguments.text(UNIT).orElse(null));
      case DATE -> dates(arguments);
      case BOOLEAN -> booleans(arguments);
    };
  }

  private static List<Option> optionsOf(TargetType type) {
    return switch (type) {
      case NUMBER -> FOR_NUMBERS;
      case DATE -> FOR_DATES;
      case BOOLEAN -> FOR_BOOLEANS;
    };
  }

  private static @Nullable DecimalMark decimalMark(Arguments arguments) {
    return arguments
        .text(DECIMAL)
        .map(
            text ->
                switch (text) {
                  case ".", "point" -> DecimalMark.POINT;
                  case ",", "comma" -> DecimalMark.COMMA;
                  default ->
                      throw arguments.misuse("--decimal takes . or , and not \"" + text + "\".");
                })
        .orElse(null);
  }

  private static DateReading dates(Arguments arguments) {
    List<FieldOrder> orders =
        Stream.of(FieldOrder.values())
            .filter(order -> MagicCall.of(arguments).has(order.option()))
            .toList();
    if (orders.size() > 1) {
      throw arguments.misuse(
          Words.list(orders.stream().map(FieldOrder::option).toList())
              + " contradict each other. Keep one.");
    }
    String language = arguments.text(LANGUAGE).orElse(null);
    if (language != null && !CalendarNames.knows(language)) {
      throw arguments.misuse(
          "IRefine knows no months in \"" + language + "\". Give a code such as pl or hr.");
    }
    return new DateReading(
        orders.isEmpty() ? null : orders.get(0),
        arguments.has(SERIAL) ? epoch(arguments) : null,
        language,
        arguments
            .number(YEARS_FROM, 1, DateReading.MAX_YEARS_FROM)
            .map(Long::intValue)
            .orElse(null),
        arguments.has(PARTIAL));
  }

  private static SerialEpoch epoch(Arguments arguments) {
    String year = arguments.text(SERIAL).orElse(SerialEpoch.OF_1900.year());
    return Stream.of(SerialEpoch.values())
        .filter(epoch -> epoch.year().equals(year))
        .findFirst()
        .orElseThrow(
            () -> arguments.misuse("--serial takes 1904 or nothing, not \"" + year + "\"."));
  }

  private static BooleanReading booleans(Arguments arguments) {
    var onlyTrue = arguments.texts(TRUE).stream().map(BooleanReading::key).toList();
    for (String word : arguments.texts(FALSE)) {
      if (onlyTrue.contains(BooleanReading.key(word))) {
        throw arguments.misuse("\"" + word + "\" cannot mean both true and false. Keep one.");
      }
    }
    return new BooleanReading(arguments.texts(TRUE), arguments.texts(FALSE));
  }
}
