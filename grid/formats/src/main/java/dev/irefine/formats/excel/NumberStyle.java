package dev.irefine.formats.excel;

import dev.irefine.formats.sheet.SheetValues;
import java.time.Duration;
import java.util.Map;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** What a number means. Excel stores dates, times and codes as numbers, and only a format tells. */
sealed interface NumberStyle permits NumberStyle.Plain, NumberFormat, CodeStyle {
  Object read(Number number, DateSystem epoch);

  /**
   * The style of a number format, which is built in unless the workbook defines it.
   *
   * @param defined the codes that the workbook spells out, by their numbers
   */
  static NumberStyle of(int id, Map<Integer, String> defined) {
    String code = defined.get(id);
    if (code != null) {
      return of(code);
    }
    // East Asian and Thai editions have built-in dates of their own, which files do not spell out.
    boolean local = (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    String builtIn = BuiltinFormats.getBuiltinFormat(id);
    return local ? Plain.DATE : builtIn == null ? Plain.NUMBER : of(builtIn);
  }

  static NumberStyle of(String code) {
    return NumberFormat.parse(code);
  }

  enum Plain implements NumberStyle {
    NUMBER,
    /** LibreOffice saves the result of a test as a number in this style. */
    TRUTH,
    DURATION,
    /** A date or a time of day. A number below 1 has no day, whatever the format shows. */
    DATE;

    @Override
    public Object read(Number number, DateSystem epoch) {
      double days = number.doubleValue();
      if (this == TRUTH) {
        return days != 0;
      } else if (this == NUMBER || !epoch.reaches(days)) {
        return number;
      }
      Duration time = DateSystem.duration(days);
      return this == DURATION || (days >= 0 && time.toDays() == 0)
          ? SheetValues.clock(time)
          : epoch.after(time);
    }
  }
}
