package dev.irefine.magics.syntax;

import static java.util.stream.Collectors.toCollection;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Expands {@code *} in a list of columns to all those that the list does not name. If the table has
 * a column of that name, the word means that column.
 */
public final class ColumnWildcard {
  private static final String PLACEHOLDER = "COLUMN";

  private ColumnWildcard() {}

  /**
   * The arguments with each wildcard replaced.
   *
   * @param columns gives the table's columns. It is called only if there is a wildcard
   */
  public static Arguments expand(Arguments arguments, Supplier<List<String>> columns) {
    return new Arguments(
        arguments.signature(),
        expand(arguments.signature().operands(), arguments.operands(), columns),
        arguments.given().stream()
            .map(
                given ->
                    new Arguments.Given(
                        given.option(), expand(given.option().values(), given.values(), columns)))
            .toList(),
        arguments.body());
  }

  private static List<Word> expand(Arity arity, List<Word> words, Supplier<List<String>> columns) {
    if (!arity.text().replaceAll("[\\[\\]]", "").equals(PLACEHOLDER + "...")
        || words.stream().noneMatch(Word::isWildcard)) {
      return words;
    }
    List<String> all = columns.get();
    if (all.isEmpty() || all.contains(Word.WILDCARD)) {
      return words.stream().map(word -> new Word(word.value(), false)).toList();
    }
    Set<String> listed = words.stream().map(Word::text).collect(toCollection(HashSet::new));
    return words.stream()
        .flatMap(
            word ->
                word.isWildcard()
                    ? all.stream().filter(listed::add).map(Word::wildcard)
                    : Stream.of(word))
        .toList();
  }
}
