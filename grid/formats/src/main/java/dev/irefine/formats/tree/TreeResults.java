package dev.irefine.formats.tree;

import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * Merges what the tasks found in a document into the order of the columns, the record key and the
 * notes.
 */
record TreeResults(LoadResult loaded, List<TreeSummary> parts, RecordLayout layout) {
  /** Whether no column marks the start of each record, as records mode needs. */
  boolean lacksKey() {
    return isNested() && !layout.openRefine() && !layout.numbered() && key().isEmpty();
  }

  LoadResult finish(boolean pathWasGiven) {
    var notes = new ArrayList<>(loaded.notes());
    var warnings = new ArrayList<>(loaded.warnings());
    List<String> columns = columns();
    if (isNested()) {
      notes.add(
          "Read %s, whose repeated values run down the rows. Use %%mode records to keep the rows of each record together."
              .formatted(Words.count(sum(TreeSummary::records), "record")));
    } else if (parts.stream().anyMatch(TreeSummary::nested)) {
      notes.add(
          "Read 1 record, whose repeated values run down the rows. Cells in the same row may not belong together.");
    }
    if (layout.numbered()) {
      notes.add(
          "No field appears exactly once in every record, so a first column was added that numbers the records.");
    }
    long leftOut = sum(TreeSummary::leftOut);
    if (leftOut > 0) {
      boolean doubtful = !pathWasGiven && leftOut >= sum(TreeSummary::values);
      (doubtful ? warnings : notes).add(leftOut(leftOut));
    }
    List<String> key = isNested() && !layout.openRefine() ? columns.subList(0, 1) : List.of();
    return new LoadResult(
        loaded.grid().projecting(columns).withRecordColumns(key),
        loaded.summary(),
        notes,
        warnings);
  }

  /**
   * The columns in order of appearance, with the record key first. A null or empty object gets no
   * column if its fields have columns.
   */
  private List<String> columns() {
    List<String> order = all(TreeSummary::order);
    if (layout.openRefine()) {
      return order;
    }
    Set<String> filled =
        parts.stream().flatMap(part -> part.filled().stream()).collect(Collectors.toSet());
    var sorted = new TreeSet<>(order);
    var columns = new ArrayList<>(order);
    columns.removeIf(name -> !filled.contains(name) && hasFields(name, sorted));
    key()
        .filter(key -> isNested())
        .ifPresent(
            key -> {
              columns.remove(key);
              columns.add(0, key);
            });
    return columns;
  }

  private static boolean hasFields(String name, NavigableSet<String> names) {
    String next = names.ceiling(name + ".");
    return next != null && next.startsWith(name + ".");
  }

  private Optional<String> key() {
    return all(TreeSummary::keys).stream()
        .filter(
            key ->
                parts.stream().allMatch(part -> part.records() == 0 || part.keys().contains(key)))
        .findFirst();
  }

  private String leftOut(long values) {
    List<String> names =
        all(TreeSummary::leftOutNames).stream().limit(RecordWalker.NAMED_LEFT_OUT).toList();
    return "Left out %s outside the records%s. --record-path chooses other records."
        .formatted(
            Words.count(values, "value"), names.isEmpty() ? "" : ", such as " + Words.list(names));
  }

  /**
   * Whether there are several records, and some span several rows. A single record needs no key.
   */
  private boolean isNested() {
    return sum(TreeSummary::records) > 1 && parts.stream().anyMatch(TreeSummary::nested);
  }

  private long sum(ToLongFunction<TreeSummary> count) {
    return parts.stream().mapToLong(count).sum();
  }

  private List<String> all(Function<TreeSummary, List<String>> names) {
    return parts.stream().flatMap(part -> names.apply(part).stream()).distinct().toList();
  }
}
