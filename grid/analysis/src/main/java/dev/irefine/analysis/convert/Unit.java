package dev.irefine.analysis.convert;

import java.io.Serializable;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What is written beside a number, under one name for all its spellings.
 *
 * @param name empty for a number alone
 */
record Unit(String name, Kind kind) implements Serializable, Comparable<Unit> {
  static final Unit NONE = new Unit("", Kind.NONE);

  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("usd", "$"),
          Map.entry("us$", "$"),
          Map.entry("dollar", "$"),
          Map.entry("eur", "€"),
          Map.entry("euro", "€"),
          Map.entry("gbp", "£"),
          Map.entry("inr", "₹"),
          Map.entry("percent", "%"),
          Map.entry("per cent", "%"),
          Map.entry("pct", "%"));

  private static final Set<String> CURRENCY_WORDS =
      Stream.concat(
              Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode),
              Stream.of("kr Kr zł Kč Ft lei Rs Rp RM Fr TL руб грн 円 元 원".split(" ", -1)))
          .collect(Collectors.toUnmodifiableSet());

  /** Words that change a number's size or sign, so that dropping one would change its value. */
  private static final Pattern MODIFIER =
      Pattern.compile(
          "(?:[kKMB]|MM|S|° ?[SW]|BCE?|(?i:mn|mio|mln|mil|bn|mrd|mld|tn|tsd|cr|dr|[万萬億亿千]\\S*|тыс|млн|млрд"
              + "|(?:hundred|thousand|[mb]illi|trilli|lakh|crore|dozen)\\p{L}*))(?:[ .].*)?");

  private static final Pattern CURRENCY_SIGN = Pattern.compile("\\p{Lu}{0,3}\\p{Sc}");

  /** In a longer word, case and a plural ending carry no meaning. They do in mW, MW and ms. */
  private static final int MAX_SYMBOL_LENGTH = 3;

  static Unit of(WrittenNumber number) {
    Unit before = named(number.before());
    Unit after = named(number.after());
    if (before.equals(NONE) || before.equals(after)) {
      return after;
    }
    boolean mayLead = before.kind == Kind.CURRENCY || before.kind == Kind.PERCENT;
    if (after.equals(NONE)) {
      return mayLead ? before : new Unit(before.name, Kind.MODIFIER);
    }
    boolean modified = !mayLead || after.kind == Kind.MODIFIER || after.mayMeanMillions();
    return new Unit(before.name + " " + after.name, modified ? Kind.MODIFIER : Kind.WORD);
  }

  static Unit named(String written) {
    if (written.isEmpty()) {
      return NONE;
    }
    String text = written.endsWith(".") ? written.substring(0, written.length() - 1) : written;
    String word = text.length() <= MAX_SYMBOL_LENGTH ? text : singular(text);
    String sign = SIGNS.getOrDefault(word.toLowerCase(Locale.ROOT), text);
    if (sign.equals("%")) {
      return new Unit(sign, Kind.PERCENT);
    } else if (CURRENCY_WORDS.contains(sign) || CURRENCY_SIGN.matcher(sign).matches()) {
      return new Unit(sign, Kind.CURRENCY);
    } else if (MODIFIER.matcher(text).matches()) {
      return new Unit(text, Kind.MODIFIER);
    }
    String symbol = MeasureSymbols.find(text);
    return symbol == null ? new Unit(word, Kind.WORD) : new Unit(symbol, Kind.MEASURE);
  }

  boolean mayMeanMillions() {
    return name.equals("m");
  }

  /** Known kinds come first, and then short names. */
  @Override
  public int compareTo(Unit other) {
    return kind != other.kind ? kind.compareTo(other.kind) : Tally.compare(name, other.name);
  }

  private static String singular(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.endsWith("s") && !lower.endsWith("ss") ? StringUtils.chop(lower) : lower;
  }

  enum Kind {
    NONE,
    CURRENCY,
    PERCENT,
    MEASURE,
    /** Any other word, such as "patients". It may as well be a slip, or part of an address. */
    WORD,
    /** Such as the k of 5k, or the Q of Q3. It is a unit only if the user says so. */
    MODIFIER
  }
}
