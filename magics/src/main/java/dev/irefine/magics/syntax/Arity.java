package dev.irefine.magics.syntax;

import java.util.List;

/**
 * How many values a magic or an option takes, read from its usage: {@code OLD NEW} is two, {@code
 * [STEP]} at most one, and {@code COLUMN...} one or more.
 */
public record Arity(String text) {
  public boolean accepts(int words) {
    List<String> places = places();
    long least = places.stream().filter(place -> !place.startsWith("[")).count();
    return words >= least && (words <= places.size() || text.contains("..."));
  }

  /** The placeholder of the word at an index, such as {@code COLUMN}, or the empty string. */
  public String placeholder(int index) {
    List<String> places = places();
    if (index >= places.size() && !text.contains("...")) {
      return "";
    }
    return places.get(Math.min(index, places.size() - 1)).replaceAll("[\\[\\]]|\\.\\.\\.", "");
  }

  private List<String> places() {
    return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
  }
}
