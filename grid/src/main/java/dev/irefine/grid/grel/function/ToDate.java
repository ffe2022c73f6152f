package dev.irefine.grid.grel.function;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.grel.date.DatePattern;
import dev.irefine.grid.grel.date.IsoDates;
import dev.irefine.grid.grel.date.LooseDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of {@code toDate}. It prepares its formats again only when they change. */
final class ToDate implements Body {
  private static final CellError NOT_A_DATE = new CellError("toDate cannot read this as a date");

  private final Host host;
  private @Nullable Object[] options = {null};
  private List<DatePattern> patterns = List.of();

  ToDate(Host host) {
    this.host = host;
  }

  @Override
  public Object apply(@Nullable Object[] arguments) {
    Object input = arguments[0];
    Object order = arguments.length > 1 ? arguments[1] : true;
    if (input instanceof OffsetDateTime) {
      return input;
    } else if (!(input instanceof String || input instanceof Long)) {
      return NOT_A_DATE;
    } else if (!prepare(arguments)) {
      return new CellError("toDate needs true or false, and then formats as strings");
    }
    String text = input.toString();
    LooseDate loose = order instanceof Boolean monthFirst ? LooseDate.read(text, monthFirst) : null;
    if (loose != null) {
      report(loose.guess(), /* orderGiven= */ arguments.length > 1);
      return loose.date();
    }
    for (DatePattern pattern : patterns) {
      OffsetDateTime date = pattern.read(text);
      if (date != null) {
        if (date.getYear() < 100) {
          host.earlyYear();
        }
        return date;
      }
    }
    OffsetDateTime date = IsoDates.read(text);
    return date == null ? NOT_A_DATE : date;
  }

  private void report(LooseDate.Guess guess, boolean orderGiven) {
    if (guess == LooseDate.Guess.SWAPPED && orderGiven) {
      host.dayAndMonthOverruled();
    } else if (guess == LooseDate.Guess.SWAPPED) {
      host.dayAndMonthSwapped();
    } else if (guess == LooseDate.Guess.ASSUMED && !orderGiven) {
      host.dayAndMonthAssumed();
    }
  }

  /** Brings the patterns up to date, and tells whether the options are of the right types. */
  private boolean prepare(@Nullable Object[] arguments) {
    if (Arrays.equals(options, 1, options.length, arguments, 1, arguments.length)) {
      return true;
    }
    var formats = new ArrayList<String>();
    for (int i = 1; i < arguments.length; i++) {
      if (arguments[i] instanceof String format) {
        formats.add(format.trim());
      } else if (i > 1 || !(arguments[i] instanceof Boolean)) {
        return false;
      }
    }
    patterns = DatePattern.of(formats, host::now);
    options = arguments.clone();
    return true;
  }
}
