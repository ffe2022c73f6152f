package dev.irefine.expressions.grel.date;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The abbreviations of time zones. */
final class Zones {
  /** Those of RFC 5322, and some others that have one meaning. BST and IST each have several. */
  private static final Map<String, ZoneOffset> OFFSETS =
      byName(
          Map.ofEntries(
              Map.entry(-10, "HST"),
              Map.entry(-9, "AKST"),
              Map.entry(-8, "PST AKDT"),
              Map.entry(-7, "MST PDT"),
              Map.entry(-6, "CST MDT"),
              Map.entry(-5, "EST CDT"),
              Map.entry(-4, "EDT"),
              Map.entry(0, "GMT UTC UT Z WET"),
              Map.entry(1, "CET MET MEZ WEST"),
              Map.entry(2, "EET CEST MESZ SAST"),
              Map.entry(3, "EEST EAT"),
              Map.entry(9, "JST KST"),
              Map.entry(10, "AEST"),
              Map.entry(11, "AEDT"),
              Map.entry(12, "NZST"),
              Map.entry(13, "NZDT")));

  private static final Set<String> EUROPEAN = Set.of("WET", "CET", "MET", "EET");

  private Zones() {}

  /** Null if the word is no abbreviation, or stands for several zones. */
  static @Nullable ZoneOffset offset(String word) {
    return OFFSETS.get(word);
  }

  /** The zone as OpenRefine has it, where BST is Bangladesh's and PST follows summer time. */
  static @Nullable ZoneId lenientZone(String word) {
    return ZoneId.SHORT_IDS.containsKey(word) || EUROPEAN.contains(word)
        ? ZoneId.of(word, ZoneId.SHORT_IDS)
        : null;
  }

  private static Map<String, ZoneOffset> byName(Map<Integer, String> namesByHours) {
    var offsets = new HashMap<String, ZoneOffset>();
    namesByHours.forEach(
        (hours, names) -> {
          for (String name : names.split(" ", -1)) {
            offsets.put(name, ZoneOffset.ofHours(hours));
          }
        });
    return offsets;
  }
}
