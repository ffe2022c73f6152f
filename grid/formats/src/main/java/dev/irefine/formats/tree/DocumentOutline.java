package dev.irefine.formats.tree;

import dev.irefine.formats.tree.TreeReader.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Statistics on the start of a document, used to detect where its records are. */
final class DocumentOutline {
  private static final int SAMPLED_STEPS = 200_000;

  private static final List<String> SPLIT = List.of("columns", "index", "data");

  private final PathStatistics top = new PathStatistics();
  private int steps;
  private int topValues;

  DocumentOutline(TreeReader in) {
    scan(in, top, 0, true);
  }

  /** Whether the sample was the whole document. */
  boolean isComplete() {
    return steps < SAMPLED_STEPS;
  }

  /**
   * The likeliest path of the records: the outermost repeated item that holds the most values. If
   * more values lie outside all repeated items, the whole document is one record.
   */
  RecordPath likeliest() {
    List<Candidate> candidates = candidates();
    long outside = top.weight - candidates.stream().mapToLong(Candidate::weight).sum();
    return candidates.stream()
        .findFirst()
        .filter(best -> best.weight >= outside)
        .map(Candidate::path)
        .orElseGet(() -> unwrapped(top, RecordPath.TOP));
  }

  /** The paths that could hold records, those with the most values first. */
  List<Candidate> candidates() {
    var found = new ArrayList<Candidate>();
    collect(top, RecordPath.TOP, found);
    found.sort(Comparator.comparingLong(Candidate::weight).reversed());
    return found;
  }

  Orientation orientation() {
    return isObjectOfObjects() ? Orientation.of(top.children, isComplete()) : Orientation.NONE;
  }

  boolean isObjectOfObjects() {
    return isObjectOf(PathStatistics::isObject);
  }

  /**
   * Whether the document has pandas' {@code split} or {@code table} layout, in which the labels may
   * outnumber the data.
   */
  boolean hasLabelledData() {
    boolean table =
        has(RecordPath.parse("/schema/fields/name"))
            && find(top, RecordPath.DATA, 0).filter(PathStatistics::isListed).isPresent();
    return isObjectOf(any -> true) && (table || isSplit());
  }

  /**
   * Whether the keys are those of {@code split}. With a long index, the sample may end before
   * {@code data}.
   */
  private boolean isSplit() {
    List<String> names = List.copyOf(top.children.keySet());
    return names.equals(isComplete() || names.size() > 2 ? SPLIT : SPLIT.subList(0, 2));
  }

  /** Whether the document is one object of several lists. */
  boolean hasListedColumns() {
    return top.children.size() > 1 && isObjectOf(PathStatistics::isListed);
  }

  boolean has(RecordPath path) {
    return find(top, path, 0).isPresent();
  }

  /**
   * Like {@link PathStatistics#rowDepth}. In JSON Lines, a list on each line is a row without an
   * outer list.
   */
  int rowDepth(RecordPath path) {
    int fewest = path.length() == 0 && topValues > 1 ? 1 : 2;
    return isSplit() && path.equals(RecordPath.DATA)
        ? 2
        : find(top, path, 0).map(statistics -> statistics.rowDepth(fewest)).orElse(0);
  }

  private boolean isObjectOf(Predicate<PathStatistics> member) {
    return !top.repeats()
        && !top.isListed()
        && top.hasFields()
        && top.children.values().stream().allMatch(member);
  }

  /** Reads to the end of the current container, and returns how many values it had. */
  private long scan(TreeReader in, PathStatistics statistics, int lists, boolean hasItems) {
    long values = 0;
    for (Step step; isComplete() && (step = in.next()) != Step.END; ) {
      steps++;
      String name = in.name();
      PathStatistics own = name == null ? statistics : statistics.child(name);
      int depth = name == null ? lists : 0;
      topValues += own == top && lists == 0 && hasItems ? 1 : 0;
      if (depth > 0 && step == Step.VALUE && in.value() == null) {
        own.countNullItem();
      } else if (step != Step.LIST && (name != null || hasItems)) {
        own.count(step, depth);
      }
      own.noteType(step.isLeaf() ? in.value() : null);
      boolean list = step == Step.LIST;
      long found = step.isLeaf() ? 1 : scan(in, own, list ? depth + 1 : 0, list);
      own.weight += own == statistics ? 0 : found;
      values += found;
    }
    top.weight = values; // The outermost call assigns last.
    return values;
  }

  private void collect(PathStatistics statistics, RecordPath path, List<Candidate> found) {
    // If the sample ends inside a list's first item, that list only wraps the records.
    boolean listed = statistics.isListed() && (isComplete() || 2 * statistics.weight < top.weight);
    if (statistics.repeats() || listed) {
      if (statistics.hasFields() || 10 * statistics.weight > 9 * top.weight) {
        found.add(new Candidate(path, statistics.weight));
      }
    } else if (statistics.isRecordMap()) {
      found.add(new Candidate(path.then(RecordPath.ANY), statistics.weight));
    } else {
      statistics.children.forEach((name, child) -> collect(child, path.then(name), found));
    }
  }

  private static RecordPath unwrapped(PathStatistics statistics, RecordPath path) {
    var inner =
        statistics.children.entrySet().stream()
            .filter(each -> !each.getValue().isAttribute())
            .toList();
    return inner.size() == 1 && inner.get(0).getValue().hasFields()
        ? unwrapped(inner.get(0).getValue(), path.then(inner.get(0).getKey()))
        : path;
  }

  private static Optional<PathStatistics> find(
      PathStatistics statistics, RecordPath path, int step) {
    if (step == path.length()) {
      return Optional.of(statistics);
    }
    return statistics.children.entrySet().stream()
        .filter(child -> path.allows(step, child.getKey()))
        .flatMap(child -> find(child.getValue(), path, step + 1).stream())
        .findFirst();
  }

  record Candidate(RecordPath path, long weight) {}
}
