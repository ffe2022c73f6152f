package dev.irefine.workflow.operation;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the columns that an operation makes from data, as OpenRefine names them. */
public final class NewColumns {
  /** More than this from one step is almost surely a mistake, and would take minutes to show. */
  public static final int MAX = 5_000;

  private NewColumns() {}

  /** The first {@code count} of "stem 1", "stem 2" and so on that are not taken. */
  public static List<String> numbered(String stem, int count, Collection<String> taken) {
    return candidates(stem).filter(name -> !taken.contains(name)).limit(count).toList();
  }

  /** Whether {@link #numbered} could give this name. */
  public static boolean isNumbered(String stem, String name) {
    return name.matches(Pattern.quote(stem) + " [1-9]\\d*");
  }

  /**
   * The names that {@link #numbered} tried for a step, whether taken or free, given the columns
   * before and after the step.
   */
  public static List<String> tried(String stem, List<String> before, List<String> after) {
    long made = after.stream().filter(name -> !before.contains(name)).count();
    String next = numbered(stem, (int) made + 1, before).get((int) made);
    return candidates(stem).takeWhile(name -> !name.equals(next)).toList();
  }

  /** Takes the first of "stem", "stem2", "stem3" and so on that is free. */
  public static String claim(String stem, Set<String> taken) {
    String name = stem;
    for (int number = 2; !taken.add(name); number++) {
      name = stem + number;
    }
    return name;
  }

  /** Those of "stem", "stem2" and so on that {@link #claim} would find taken. */
  public static List<String> claimed(String stem, Collection<String> taken) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? stem : stem + number)
        .takeWhile(taken::contains)
        .toList();
  }

  /**
   * Refuses more than {@link #MAX} columns.
   *
   * @param remedy a sentence on how to make fewer
   */
  public static void limit(int count, String remedy) {
    if (count > MAX) {
      throw new Refusal(
          "add the columns",
          "it would make more than " + Words.number(MAX) + " columns. " + remedy);
    }
  }

  /** Refuses a name that the grid has, or that comes twice. */
  public static void requireFree(String action, GridState grid, List<String> names) {
    var taken = new HashSet<>(grid.names());
    for (String name : names) {
      if (!taken.add(name)) {
        throw new Refusal(
            action,
            "there is already a column \""
                + name
                + "\". Give the new columns other names with --as.");
      }
    }
  }

  /** The grid with more columns, side by side from a position on. */
  public static GridState insert(
      GridState grid, int index, List<String> names, List<ColumnVersion> cells) {
    GridState wider = grid;
    for (int i = 0; i < names.size(); i++) {
      wider = wider.inserting(index + i, new Column(names.get(i), cells.get(i)));
    }
    return wider;
  }

  private static Stream<String> candidates(String stem) {
    return IntStream.iterate(1, number -> number + 1).mapToObj(number -> stem + " " + number);
  }
}
