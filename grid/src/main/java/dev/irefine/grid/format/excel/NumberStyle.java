package dev.irefine.grid.format.excel;

import dev.irefine.grid.format.sheet.SheetValues;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** What a number means. Excel stores dates, times and codes as numbers, and only a format tells. */
sealed interface NumberStyle {
  /** Literal text, padding, colours, conditions and locales: all that has no effect on meaning. */
  Pattern DECORATION =
      Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]++])[^]]*+]|general|standard|am/pm|a/p");

  /** Places for digits, which a date has only for the fraction of a second. */
  Pattern DIGITS = Pattern.compile("[#?]|(?<!s[.,]0{0,8})0");

  /** Zeros alone, perhaps in groups, as in a postal code or an account's number. */
  Pattern CODE = Pattern.compile("0(?:[- /]?0)++");

  Object read(Number number, Epoch epoch);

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
    String lower = code.toLowerCase(Locale.ROOT);
    String signs = DECORATION.matcher(lower).replaceAll("");
    String unquoted = lower.replaceAll("[\\\\\"]", "");
    if (unquoted.equals("true;true;false")) {
      return Plain.TRUTH;
    } else if (CODE.matcher(unquoted).matches()) {
      return new Code(unquoted);
    } else if (signs.contains("[")) {
      return Plain.DURATION;
    }
    boolean date = StringUtils.containsAny(signs, "ymdhs") && !DIGITS.matcher(signs).find();
    return date ? Plain.DATE : Plain.NUMBER;
  }

  enum Plain implements NumberStyle {
    NUMBER,
    /** LibreOffice saves the result of a test as a number in this style. */
    TRUTH,
    DURATION,
    /** A date or a time of day. A number below 1 has no day, whatever the format shows. */
    DATE;

    @Override
    public Object read(Number number, Epoch epoch) {
      double days = number.doubleValue();
      if (this == TRUTH) {
        return days != 0;
      } else if (this == NUMBER || !epoch.reaches(days)) {
        return number;
      }
      Duration time = Epoch.duration(days);
      return this == DURATION || (days >= 0 && time.toDays() == 0)
          ? SheetValues.clock(time)
          : epoch.after(time);
    }
  }

  /** Text with the leading zeros that the sheet shows, as OpenRefine reads it. */
  record Code(String zeros) implements NumberStyle {
    @Override
    public Object read(Number number, Epoch epoch) {
      if (!(number instanceof Long whole) || whole < 0) {
        return number;
      }
      char[] shown = zeros.toCharArray();
      long rest = whole;
      for (int at = shown.length - 1; at >= 0; at--) {
        if (shown[at] == '0') {
          shown[at] = (char) ('0' + rest % 10);
          rest /= 10;
        }
      }
      return (rest == 0 ? "" : Long.toString(rest)) + new String(shown);
    }
  }
}
