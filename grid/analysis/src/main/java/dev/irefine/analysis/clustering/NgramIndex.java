package dev.irefine.analysis.clustering;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * An inverted index from character n-grams to values, for blocking: only values that share an
 * n-gram are compared. A value is first trimmed and lower-cased, ASCII punctuation and control
 * characters are removed, and runs of spaces are collapsed.
 */
final class NgramIndex {
  private final int size;
  private final Map<String, BitSet> valuesByNgram = new HashMap<>();

  NgramIndex(List<String> values, int size) {
    this.size = size;
    for (int i = 0; i < values.size(); i++) {
      for (String ngram : ngrams(values.get(i))) {
        valuesByNgram.computeIfAbsent(ngram, unused -> new BitSet()).set(i);
      }
    }
  }

  /** The positions of the values that share an n-gram with {@code probe}, as a new set. */
  BitSet sharing(String probe) {
    var found = new BitSet();
    for (String ngram : ngrams(probe)) {
      BitSet others = valuesByNgram.get(ngram);
      if (others != null) {
        found.or(others);
      }
    }
    return found;
  }

  private String[] ngrams(String value) {
    var kept = new StringBuilder(value.length());
    for (char c : value.trim().toCharArray()) {
      boolean firstSpace = c == ' ' && (kept.isEmpty() || kept.charAt(kept.length() - 1) != ' ');
      if (firstSpace || c >= 0x80 || Character.isLetterOrDigit(c)) {
        kept.append(c);
      }
    }
    String text = kept.toString().toLowerCase(Locale.ROOT);
    var ngrams = new String[Math.max(0, text.length() - size + 1)];
    Arrays.setAll(ngrams, start -> text.substring(start, start + size));
    return ngrams;
  }
}
