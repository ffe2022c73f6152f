package dev.irefine.analysis.convert;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The names of months and weekdays in the languages that Java knows, from Unicode's CLDR. English
 * is tried first, so a column in English never loads the others.
 */
public final class CalendarNames {
  private static final String ENGLISH = "en";
  private static final int SHORTEST_ABBREVIATION = 3;
  private static final Map<String, Month> ENGLISH_MONTHS = abbreviations(Month.values());
  private static final Map<String, DayOfWeek> ENGLISH_WEEKDAYS = abbreviations(DayOfWeek.values());

  private CalendarNames() {}

  /** Whether the code, such as {@code pl}, is that of a language with names here. */
  public static boolean knows(String language) {
    return Foreign.LANGUAGES.contains(language);
  }

  /** The month that a word names in each language. Empty if it names none. */
  static Map<String, Month> months(String word) {
    Month english = ENGLISH_MONTHS.get(word);
    return english == null ? Foreign.MONTHS.getOrDefault(word, Map.of()) : Map.of(ENGLISH, english);
  }

  /** The month that a word names, or null if that depends on a language that is not given. */
  static @Nullable Month month(String word, @Nullable String language) {
    Map<String, Month> months = months(word);
    Set<Month> meanings = new HashSet<>(months.values());
    if (meanings.size() == 1) {
      return meanings.iterator().next();
    }
    return language == null ? null : months.get(language);
  }

  /** The weekdays that a word names in any language. */
  static Collection<DayOfWeek> weekdays(String word) {
    DayOfWeek english = ENGLISH_WEEKDAYS.get(word);
    return english == null
        ? Foreign.WEEKDAYS.getOrDefault(word, Map.of()).values()
        : List.of(english);
  }

  /** The form in which names are looked up: in lower case, with no accents and no dots. */
  static String key(String word) {
    return StringUtils.stripAccents(word.toLowerCase(Locale.ROOT)).replace(".", "");
  }

  private static <T extends Enum<T>> Map<String, T> abbreviations(T[] constants) {
    var names = new HashMap<String, T>();
    for (T constant : constants) {
      for (int end = SHORTEST_ABBREVIATION; end <= constant.name().length(); end++) {
        names.put(key(constant.name().substring(0, end)), constant);
      }
    }
    return names;
  }

  /** A holder class, so that the names are loaded at their first use. */
  private static final class Foreign {
    /** The languages of Europe and the most widely read others. More would add only clashes. */
    static final Set<String> LANGUAGES =
        Set.of(
            ("af ar be bg bn bs ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id is it lt"
                    + " lv mk ms mt nb nl pl pt ro ru sk sl sq sr sv sw ta tr uk ur")
                .split(" ", -1));

    static final Map<String, Map<String, Month>> MONTHS =
        byName(Month.values(), List.of("MMMM", "MMM", "LLLL", "LLL"));
    static final Map<String, Map<String, DayOfWeek>> WEEKDAYS =
        byName(DayOfWeek.values(), List.of("EEEE", "EEE"));

    private static <T extends TemporalAccessor> Map<String, Map<String, T>> byName(
        T[] values, List<String> patterns) {
      var names = new HashMap<String, Map<String, T>>();
      for (String language : LANGUAGES) {
        for (String pattern : patterns) {
          var formatter = DateTimeFormatter.ofPattern(pattern, Locale.forLanguageTag(language));
          for (T value : values) {
            // Catalan writes "de març", and Portuguese "segunda-feira".
            String name = key(formatter.format(value)).replaceAll("^de |^d’|-feira$", "");
            names.computeIfAbsent(name, added -> new TreeMap<>()).put(language, value);
          }
        }
      }
      return names;
    }
  }
}
