package dev.irefine.expressions.grel.function;

import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.DatePattern;
import dev.irefine.expressions.grel.date.FormatConflict;
import dev.irefine.expressions.grel.date.IsoDates;
import dev.irefine.expressions.grel.date.LooseDate;
import dev.irefine.expressions.grel.date.OrderEvidence;
import dev.irefine.expressions.grel.date.ParsedDate;
import dev.irefine.model.cell.CellError;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One call of {@code toDate}. It prepares its formats again only when they change. */
final class ToDate implements FunctionBody {
  private static final CellError NOT_A_DATE = new CellError("toDate cannot read this as a date");
  private static final CellError FITS_NO_FORMAT =
      new CellError(
          "toDate cannot read this as a date: it must fit a format from start to end, and name a day that exists");
  private static final CellError BAD_OPTIONS =
      new CellError("toDate needs true or false, and then formats as strings");
  private static final CellError AMBIGUOUS =
      new CellError(
          "toDate cannot tell the day from the month. Write toDate(false) if the day comes first, or toDate(true) if the month does");
  private static final CellError DOUBTFUL_CENTURY =
      new CellError(
          "toDate cannot tell which century this year is in. Write the year with four digits");
  private static final CellError NOT_MONTH_FIRST =
      new CellError("toDate reads the month first here, and this fits only with the day first");
  private static final CellError NOT_DAY_FIRST =
      new CellError("toDate reads the day first here, and this fits only with the month first");
  private static final CellError MIXED =
      new CellError(
          "toDate finds both orders of day and month in this column. Write toDate(false) to read the day first, or toDate(true) to read the month first");

  private final FunctionContext context;
  private final boolean lenient;
  private final BiConsumer<OrderEvidence, String> dateListener;
  private @Nullable Object[] options = {null};
  private List<DatePattern> patterns = List.of();
  private @Nullable CellError badOptions;

  ToDate(FunctionContext context) {
    this.context = context;
    this.lenient = context.lenient();
    this.dateListener = context.newDateListener();
  }

  @Override
  public Object apply(@Nullable Object[] arguments) {
    Object input = arguments[0];
    if (input instanceof OffsetDateTime) {
      return input;
    } else if (!(input instanceof String || input instanceof Long)) {
      return NOT_A_DATE;
    }
    prepare(arguments);
    if (badOptions != null) {
      return badOptions;
    }
    String text = input.toString();
    if (arguments.length == 1 || arguments[1] instanceof Boolean) {
      DateOrder order = arguments.length == 1 ? context.dateOrder() : givenOrder(arguments);
      ParsedDate loose = LooseDate.read(text, order != DateOrder.DAY_FIRST, lenient);
      if (loose != null) {
        if (arguments.length == 1 && loose.evidence() != OrderEvidence.NONE) {
          dateListener.accept(loose.evidence(), text);
        }
        if (!lenient && hasDoubtfulCentury(loose.date(), text)) {
          return DOUBTFUL_CENTURY;
        }
        return lenient || !loose.evidence().rulesOut(order) ? loose.date() : wrongOrder(order);
      }
    }
    for (DatePattern pattern : patterns) {
      OffsetDateTime date = pattern.read(text);
      if (date != null) {
        return date;
      }
    }
    return readIso(text);
  }

  private Object readIso(String text) {
    OffsetDateTime date = IsoDates.read(text);
    if (lenient) {
      return date == null ? NOT_A_DATE : date;
    } else if (date != null && !IsoDates.isTimeOfDay(text) && !hasShapeOfAFormat(text)) {
      return date;
    }
    return patterns.isEmpty() ? NOT_A_DATE : FITS_NO_FORMAT;
  }

  /**
   * Whether the text has the shape of a given format. A date that yyyy-dd-MM has rejected must not
   * then be read as ISO, with day and month swapped.
   */
  private boolean hasShapeOfAFormat(String text) {
    return !patterns.isEmpty() && patterns.stream().anyMatch(pattern -> pattern.hasShape(text));
  }

  /** A year written as 36 to 49 is as likely to be a past birth as a future deadline. */
  private static boolean hasDoubtfulCentury(OffsetDateTime date, String text) {
    int year = date.getYear();
    return year >= 2036 && year <= 2049 && !text.contains(Integer.toString(year));
  }

  private static CellError wrongOrder(DateOrder order) {
    return switch (order) {
      case MONTH_FIRST -> NOT_MONTH_FIRST;
      case DAY_FIRST -> NOT_DAY_FIRST;
      case MIXED -> MIXED;
      case UNKNOWN, ANY -> AMBIGUOUS;
    };
  }

  private static DateOrder givenOrder(@Nullable Object[] arguments) {
    if (arguments.length > 1 && arguments[1] instanceof Boolean monthFirst) {
      return monthFirst ? DateOrder.MONTH_FIRST : DateOrder.DAY_FIRST;
    }
    return DateOrder.UNKNOWN;
  }

  /** Rebuilds the patterns if the options have changed, or sets the error if they are invalid. */
  private void prepare(@Nullable Object[] arguments) {
    if (Arrays.equals(options, 1, options.length, arguments, 1, arguments.length)) {
      return;
    }
    options = arguments.clone();
    var formats = new ArrayList<String>();
    for (int i = 1; i < arguments.length; i++) {
      if (arguments[i] instanceof String format) {
        formats.add(format.trim());
      } else if (i > 1 || !(arguments[i] instanceof Boolean)) {
        badOptions = BAD_OPTIONS;
        return;
      }
    }
    patterns = DatePattern.of(formats, context::now, lenient);
    badOptions =
        lenient
            ? null
            : FormatConflict.among(givenOrder(arguments), formats).map(CellError::new).orElse(null);
  }
}
