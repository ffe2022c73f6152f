package dev.irefine.expressions.grel.date;

import dev.irefine.model.text.Whitespace;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date format that the user gave. The whole text must match it, and be a date that exists. A
 * lenient pattern behaves like {@link SimpleDateFormat}: it ignores trailing text, and rolls 31
 * February over into March. Not thread-safe.
 */
@SuppressWarnings("JavaUtilDate")
public final class DatePattern {
  private static final Pattern SHORT_YEAR = Pattern.compile("(?<![yY])[yY]{1,2}(?![yY])");
  private static final Pattern ABBREVIATION = Pattern.compile("[a-zA-Z]{1,5}");
  private static final Pattern LANGUAGE_TAG = Pattern.compile("[a-zA-Z]{2,3}(-\\w{2,8})*");

  private final TimeZone utc = TimeZone.getTimeZone(ZoneOffset.UTC);
  private final String pattern;
  private final Locale locale;
  private final Supplier<OffsetDateTime> now;
  private final boolean lenient;
  private final @Nullable PlainLayout layout;
  private @Nullable PatternShape shape;
  private @Nullable SimpleDateFormat format;

  private DatePattern(
      String pattern, Locale locale, Supplier<OffsetDateTime> now, boolean lenient) {
    this.pattern = lenient ? pattern : PatternLetters.intended(pattern);
    this.lenient = lenient;
    this.locale = locale;
    this.now = now;
    this.layout =
        locale.equals(Locale.US) || !this.pattern.contains("MMM")
            ? PlainLayout.of(this.pattern)
            : null;
  }

  /**
   * The patterns of one call.
   *
   * @param formats patterns, of which the first may be a language tag for the others instead
   * @param now asked only for a pattern that {@link #hasShortYear}
   */
  public static List<DatePattern> of(
      List<String> formats, Supplier<OffsetDateTime> now, boolean lenient) {
    Locale named = formats.isEmpty() ? null : locale(formats.get(0));
    return formats.stream()
        .skip(named == null ? 0 : 1)
        .map(format -> new DatePattern(format, named == null ? Locale.US : named, now, lenient))
        .toList();
  }

  /**
   * Whether the pattern has a two-digit year, which is read as within 80 years before now and 20
   * after.
   */
  public static boolean hasShortYear(String pattern) {
    return SHORT_YEAR.matcher(pattern).find();
  }

  /**
   * The date, or null if the text does not fit.
   *
   * @throws IllegalArgumentException if the pattern is not valid
   */
  public @Nullable OffsetDateTime read(String text) {
    OffsetDateTime plain = layout == null ? null : layout.read(text);
    // An earlier year may have been written with too few digits.
    return plain != null && (lenient || plain.getYear() >= 1000) ? plain : readGenerally(text);
  }

  /** Whether the text has this format's shape, even if it names no moment that exists. */
  public boolean hasShape(String text) {
    return shape().match(Whitespace.trim(text)) != null;
  }

  @Nullable OffsetDateTime readGenerally(String text) {
    if (format == null) {
      format = newFormat();
    }
    if (lenient) {
      return parse(format, text, new ParsePosition(0));
    }
    PatternShape.Match match = shape().match(Whitespace.trim(text));
    return match == null ? null : readWhole(format, match);
  }

  private PatternShape shape() {
    if (shape == null) {
      shape = new PatternShape(pattern);
    }
    return shape;
  }

  private @Nullable OffsetDateTime readWhole(SimpleDateFormat format, PatternShape.Match match) {
    // The format would take the .5 of a second for 5 milliseconds.
    String text = match.zeroing("S");
    var position = new ParsePosition(0);
    OffsetDateTime date = parse(format, text, position);
    if (date == null || position.getIndex() < text.length() || isAmbiguous(match.field("zZ"))) {
      return null;
    }
    return date.withNano(IsoDates.nanos(match.field("S")));
  }

  private static boolean isAmbiguous(@Nullable String zone) {
    return zone != null
        && ABBREVIATION.matcher(zone).matches()
        && Zones.offset(zone.toUpperCase(Locale.ROOT)) == null;
  }

  private @Nullable OffsetDateTime parse(
      SimpleDateFormat format, String text, ParsePosition position) {
    // Reading a zone's name changes the format's own zone.
    format.setTimeZone(utc);
    Date date = format.parse(text, position);
    return date == null ? null : date.toInstant().atOffset(ZoneOffset.UTC);
  }

  private SimpleDateFormat newFormat() {
    var calendar = new GregorianCalendar(utc, locale);
    calendar.setGregorianChange(new Date(Long.MIN_VALUE));
    var created = new SimpleDateFormat(pattern, locale);
    created.setCalendar(calendar);
    created.setLenient(lenient);
    if (hasShortYear(pattern)) {
      created.set2DigitYearStart(Date.from(now.get().minusYears(80).toInstant()));
    }
    return created;
  }

  private static @Nullable Locale locale(String tag) {
    if (!LANGUAGE_TAG.matcher(tag).matches()) {
      return null;
    }
    Locale locale = Locale.forLanguageTag(tag);
    return Known.LOCALES.contains(locale) ? locale : null;
  }

  /** Listing the locales is slow, so it waits until a format looks like a language tag. */
  private static final class Known {
    static final Set<Locale> LOCALES = Set.copyOf(List.of(Locale.getAvailableLocales()));
  }
}
