package dev.irefine.analysis.clustering;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Finds the values that share a block with another: a run of characters, whatever their case, once
 * it is trimmed, ASCII's punctuation and control characters are gone, and spaces are single.
 */
final class NgramIndex {
  private final int size;
  private final Map<String, BitSet> holders = new HashMap<>();

  NgramIndex(List<String> values, int size) {
    this.size = size;
    for (int i = 0; i < values.size(); i++) {
      for (String run : runs(values.get(i))) {
        holders.computeIfAbsent(run, unused -> new BitSet()).set(i);
      }
    }
  }

  /** Their positions, as a new set: a value that shares many runs is in it once. */
  BitSet sharing(String probe) {
    var found = new BitSet();
    for (String run : runs(probe)) {
      BitSet others = holders.get(run);
      if (others != null) {
        found.or(others);
      }
    }
    return found;
  }

  private String[] runs(String value) {
    var kept = new StringBuilder(value.length());
    for (char c : value.trim().toCharArray()) {
      boolean firstSpace = c == ' ' && (kept.isEmpty() || kept.charAt(kept.length() - 1) != ' ');
      if (firstSpace || c >= 0x80 || Character.isLetterOrDigit(c)) {
        kept.append(c);
      }
    }
    String text = kept.toString().toLowerCase(Locale.ROOT);
    var runs = new String[Math.max(0, text.length() - size + 1)];
    Arrays.setAll(runs, start -> text.substring(start, start + size));
    return runs;
  }
}
