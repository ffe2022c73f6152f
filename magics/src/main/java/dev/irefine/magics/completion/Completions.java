package dev.irefine.magics.completion;

import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The candidates to replace the text from {@code start} to {@code end}, in UTF-16 units. */
public record Completions(List<Match> matches, int start, int end) {
  private static final int MAX_MATCHES = 200;

  static Completions none(int cursor) {
    return new Completions(List.of(), cursor, cursor);
  }

  /**
   * The candidates that start with what the user has typed, ignoring case.
   *
   * @param toInsert turns a candidate into the text to insert, as by quoting it
   */
  static Completions of(
      Stream<Match> candidates, String prefix, UnaryOperator<String> toInsert, int start, int end) {
    return new Completions(
        candidates
            .filter(match -> match.text.regionMatches(true, 0, prefix, 0, prefix.length()))
            .distinct()
            .limit(MAX_MATCHES)
            .map(match -> new Match(toInsert.apply(match.text), match.type))
            .toList(),
        start,
        end);
  }

  /**
   * One candidate.
   *
   * @param type such as {@code column} or {@code function}
   */
  public record Match(String text, String type) {
    static Stream<Match> all(String type, Collection<String> texts) {
      return texts.stream().map(text -> new Match(text, type));
    }
  }
}
