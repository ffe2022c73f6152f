package dev.irefine.grid.text.beidermorse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Finds the rules that match at a place in a text. Each node looks at one letter near that place,
 * so a search takes two or three steps, however many rules there are.
 *
 * <p>The nodes are the rows of one table, which keeps them in the processor's cache. An entry has a
 * number above its low byte. In a branch that is where a row starts, and the byte is the offset of
 * the letter that picks from it. In a leaf it is negative, and the byte is the leaf's reach.
 */
final class DecisionTree<T> {
  private final int wanted;
  private final Function<List<T>, T> verdict;
  private final List<T> outcomes = new ArrayList<>();

  /** For each column, a letter that takes it: one that no rule names, the edge, and the rest. */
  private final int[] alphabet;

  /** The column of each letter. The last serves every higher letter too. */
  private final char[] columns;

  private final int root;
  private int[] table = {};

  /**
   * @param wanted how many of the rules that match to tell {@code verdict} of, the earliest first
   */
  DecisionTree(List<Case<T>> cases, int wanted, Function<List<T>, T> verdict) {
    this.wanted = wanted;
    this.verdict = verdict;
    int[] named =
        cases.stream().flatMapToInt(rule -> rule.shape.letters()).distinct().sorted().toArray();
    int unnamed = named.length == 0 ? 0 : named[named.length - 1] + 1;
    alphabet = IntStream.concat(IntStream.of(unnamed, Shape.EDGE), Arrays.stream(named)).toArray();
    columns = new char[unnamed + 1];
    for (char column = 2; column < alphabet.length; column++) {
      columns[alphabet[column]] = column;
    }
    root = grow(cases, List.of());
  }

  int leaf(char[] text, int at) {
    int entry = root;
    while (entry >= 0) {
      int place = at + (byte) entry;
      int column =
          place >= 0 && place < text.length
              ? columns[Math.min(text[place], columns.length - 1)]
              : 1;
      entry = table[(entry >> Byte.SIZE) + column];
    }
    return entry;
  }

  T outcome(int leaf) {
    return outcomes.get(~leaf >> Byte.SIZE);
  }

  /** How many letters from the place on can have had a say in a leaf. */
  static int reach(int leaf) {
    return (byte) leaf;
  }

  /** The entry for the rules that are left once the letters at some offsets have been seen. */
  private int grow(List<Case<T>> cases, List<Integer> seen) {
    List<Case<T>> leading = cases.stream().limit(wanted).toList();
    Optional<Integer> unseen =
        leading.stream()
            .flatMap(rule -> rule.shape.slots().keySet().stream())
            .filter(offset -> !seen.contains(offset))
            .findFirst();
    if (unseen.isPresent()) {
      return branch(cases, Stream.concat(seen.stream(), unseen.stream()).toList(), unseen.get());
    }
    outcomes.add(verdict.apply(leading.stream().map(Case::outcome).toList()));
    return entry(-outcomes.size(), seen.stream().reduce(0, Math::max) + 1);
  }

  private int branch(List<Case<T>> cases, List<Integer> seen, int offset) {
    Map<List<Case<T>>, Integer> grown = new HashMap<>();
    var row = new int[alphabet.length];
    Arrays.setAll(
        row,
        column ->
            grown.computeIfAbsent(
                cases.stream().filter(rule -> rule.shape.allows(offset, alphabet[column])).toList(),
                left -> grow(left, seen)));
    table = ArrayUtils.addAll(table, row);
    return entry(table.length - row.length, offset);
  }

  private static int entry(int number, int low) {
    return number << Byte.SIZE | Byte.toUnsignedInt((byte) low);
  }

  /** A rule, and where it matches. */
  record Case<T>(Shape shape, T outcome) {}
}
