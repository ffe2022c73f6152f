package dev.irefine.formats.excel;

import dev.irefine.formats.sheet.SheetValues;
import java.time.Duration;
import java.util.Map;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/**
 * Converts a stored number to a cell. Excel stores dates, times and postal codes as numbers, and
 * only the cell's number format tells them apart.
 */
sealed interface NumberStyle permits NumberStyle.Plain, NumberFormat, DigitMask {
  Object read(Number number, DateSystem dateSystem);

  /**
   * The style for a number format's id. The format is built in unless the workbook defines it.
   *
   * @param defined the format codes that the workbook defines, by id
   */
  static NumberStyle of(int id, Map<Integer, String> defined) {
    String code = defined.get(id);
    if (code != null) {
      return of(code);
    }
    // East Asian and Thai editions have more built-in date formats, which files do not define.
    boolean local = (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    String builtIn = BuiltinFormats.getBuiltinFormat(id);
    return local ? Plain.DATE : builtIn == null ? Plain.NUMBER : of(builtIn);
  }

  static NumberStyle of(String code) {
    return NumberFormat.parse(code);
  }

  enum Plain implements NumberStyle {
    NUMBER,
    /** LibreOffice saves a boolean as a number in this style. */
    BOOLEAN,
    DURATION,
    /** A date or a time of day. A number below 1 is read as a time, whatever the format shows. */
    DATE;

    @Override
    public Object read(Number number, DateSystem dateSystem) {
      double days = number.doubleValue();
      if (this == BOOLEAN) {
        return days != 0;
      } else if (this == NUMBER || !dateSystem.isInRange(days)) {
        return number;
      }
      Duration time = DateSystem.duration(days);
      return this == DURATION || (days >= 0 && time.toDays() == 0)
          ? SheetValues.formatTime(time)
          : dateSystem.after(time);
    }
  }
}
