package dev.irefine.analysis.duplicates;

import com.google.common.primitives.Ints;
import dev.irefine.model.error.Interruption;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Chooses the pairs to compare among some rows. Few rows are all compared. More are sorted by each
 * column in turn, and each is compared with the next few (the sorted neighbourhood method), so the
 * work stays linear however many rows share a value.
 *
 * @param limit the most rows among which every pair is compared
 */
record CandidatePairs(int limit) implements Serializable {
  private static final int LEAST_LIMIT = 32;
  private static final int MOST_LIMIT = 200;

  /** The table's rows times the limit, for a table between those two bounds. */
  private static final long BUDGET = 10_000_000;

  /** A smaller table can afford to compare more pairs for each row. */
  static CandidatePairs forTable(long rows) {
    return new CandidatePairs(
        Ints.constrainToRange((int) (BUDGET / Math.max(1, rows)), LEAST_LIMIT, MOST_LIMIT));
  }

  /** By how many columns to sort, and how many common values of a row to use as keys. */
  int passes() {
    return 2 + limit / LEAST_LIMIT;
  }

  /**
   * As {@link #forEach}, for rows that were not brought together by one key. If they are many, the
   * pairs that share a key are visited too, as {@link Blocking} would find them.
   */
  void forEachInComponent(List<ComparedRow> rows, BiConsumer<ComparedRow, ComparedRow> visitor) {
    forEach(rows, visitor);
    for (int key = 0; rows.size() > limit && key < rows.get(0).keys(); key++) {
      var sharing = new LinkedHashMap<String, List<ComparedRow>>();
      for (ComparedRow row : rows) {
        ComparedValue value = row.value(key);
        if (!value.isBlank() && value.count() <= Blocking.USUAL_COUNT) {
          sharing.computeIfAbsent(value.text(), text -> new ArrayList<>()).add(row);
        }
      }
      sharing.values().forEach(group -> forEach(group, visitor));
    }
  }

  /** Visits some pairs more than once. */
  void forEach(List<ComparedRow> rows, BiConsumer<ComparedRow, ComparedRow> visitor) {
    if (rows.size() <= limit) {
      visitWindows(rows, limit, visitor);
      return;
    }
    var sorted = new ArrayList<>(rows);
    sorted.sort(ComparedRow.BY_HASH);
    // Sorting is stable, so rows that tie in one column stay in the order of those before it.
    for (int column : sortColumns(sorted)) {
      sorted.sort(Comparator.comparing(row -> row.value(column).text()));
      visitWindows(
          sorted.stream().filter(row -> !row.value(column).isBlank()).toList(),
          limit / 10,
          visitor);
    }
  }

  /** The columns that vary and have the rarest values in these rows, the rarest first. */
  private List<Integer> sortColumns(List<ComparedRow> rows) {
    ComparedRow first = rows.get(0);
    var commonness = new double[first.columns()];
    Arrays.setAll(
        commonness,
        column ->
            rows.stream()
                .mapToInt(row -> row.value(column).count())
                .filter(count -> count > 0)
                .average()
                .orElse(0));
    return IntStream.range(0, first.columns())
        .filter(
            column ->
                rows.stream().anyMatch(row -> !row.value(column).hasTextOf(first.value(column))))
        .boxed()
        .sorted(Comparator.comparingDouble(column -> commonness[column]))
        .limit(passes())
        .toList();
  }

  private static void visitWindows(
      List<ComparedRow> rows, int window, BiConsumer<ComparedRow, ComparedRow> visitor) {
    for (int i = 0; i < rows.size(); i++) {
      Interruption.check();
      for (int j = i + 1; j <= i + window && j < rows.size(); j++) {
        visitor.accept(rows.get(i), rows.get(j));
      }
    }
  }
}
