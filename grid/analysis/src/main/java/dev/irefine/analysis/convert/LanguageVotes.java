package dev.irefine.analysis.convert;

import java.io.Serializable;
import java.time.Month;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides the language of a column's month names, where that matters. "Listopad" is November in
 * Polish and October in Croatian.
 */
final class LanguageVotes implements Serializable {
  private static final long serialVersionUID = 1;

  private final TreeMap<String, Tally> byName = new TreeMap<>();

  void add(String monthName, Tally text) {
    byName.merge(monthName, text, Tally::plus);
  }

  void merge(LanguageVotes other) {
    other.byName.forEach(this::add);
  }

  /** The dates whose month depends on the language. */
  Tally doubtful() {
    return doubtfulNames().map(byName::get).reduce(Tally.NONE, Tally::plus);
  }

  /**
   * The languages that have the most of the column's names. Of those that agree on all doubtful
   * names, only the first is listed.
   */
  List<String> likeliest() {
    List<String> languages =
        doubtfulNames()
            .flatMap(name -> CalendarNames.months(name).keySet().stream())
            .distinct()
            .toList();
    long most = languages.stream().mapToLong(this::namesIn).max().orElse(0);
    var meanings = new HashSet<List<@Nullable Month>>();
    return languages.stream()
        .filter(language -> namesIn(language) == most)
        .filter(language -> meanings.add(meaningsIn(language)))
        .toList();
  }

  private Stream<String> doubtfulNames() {
    return byName.keySet().stream().filter(name -> CalendarNames.month(name, null) == null);
  }

  private List<@Nullable Month> meaningsIn(String language) {
    return doubtfulNames()
        .<@Nullable Month>map(name -> CalendarNames.month(name, language))
        .toList();
  }

  private long namesIn(String language) {
    return byName.keySet().stream()
        .filter(name -> CalendarNames.months(name).containsKey(language))
        .count();
  }
}
