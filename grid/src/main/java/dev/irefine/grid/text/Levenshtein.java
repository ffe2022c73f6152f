package dev.irefine.grid.text;

import dev.irefine.grid.fault.Interruption;
import java.util.stream.IntStream;

/** The edit distance, by the Wagner-Fischer table. It takes time m·n and keeps one row. */
public final class Levenshtein {
  private Levenshtein() {}

  public static int distanceIgnoringCase(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      Interruption.check();
      char letter = Character.toLowerCase(a.charAt(i));
      int diagonal = row[0];
      row[0] = i + 1;
      for (int j = 0; j < b.length(); j++) {
        int substituted = diagonal + (letter == Character.toLowerCase(b.charAt(j)) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(substituted, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[b.length()];
  }
}
