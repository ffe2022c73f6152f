package dev.irefine.analysis.convert;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.NumberFormatter.UnitWidth;
import com.ibm.icu.util.MeasureUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The symbols of units of measure, by their English spellings in Unicode's CLDR. */
final class MeasureSymbols {
  private static final List<String> TYPES =
      List.of("mass", "length", "area", "volume", "duration", "temperature");
  private static final Map<String, String> BY_SPELLING = bySpelling();

  private MeasureSymbols() {}

  /** Such as {@code oz} for {@code OZ} or {@code ounces}. Null if the word is no such unit. */
  static @Nullable String find(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    // A final s is a plural in "lbs" and "kgs", but not in "ms".
    boolean plural = lower.length() > 2 && lower.endsWith("s");
    return BY_SPELLING.getOrDefault(
        lower, plural ? BY_SPELLING.get(StringUtils.chop(lower)) : null);
  }

  private static Map<String, String> bySpelling() {
    var symbols = new HashMap<String, String>();
    for (String type : TYPES) {
      for (MeasureUnit unit : MeasureUnit.getAvailable(type)) {
        String symbol = spelling(unit, Locale.UK, UnitWidth.SHORT, 1);
        for (Locale locale : List.of(Locale.UK, Locale.US)) {
          for (String spelling :
              List.of(
                  spelling(unit, locale, UnitWidth.SHORT, 1),
                  spelling(unit, locale, UnitWidth.FULL_NAME, 1),
                  spelling(unit, locale, UnitWidth.FULL_NAME, 2))) {
            // Of two symbols that differ only in case, such as ml and Ml, the small one is usual.
            symbols.merge(
                spelling.toLowerCase(Locale.ROOT), symbol, BinaryOperator.maxBy(String::compareTo));
          }
        }
      }
    }
    return symbols;
  }

  private static String spelling(MeasureUnit unit, Locale locale, UnitWidth width, int amount) {
    String written =
        NumberFormatter.withLocale(locale).unit(unit).unitWidth(width).format(amount).toString();
    return AsciiForms.of(written.substring(1));
  }
}
