package dev.irefine.formats.tree;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a sample of a document holds under one path. */
final class PathStatistics {
  private static final int NEVER = Integer.MAX_VALUE;

  final Map<String, PathStatistics> children = new LinkedHashMap<>();

  /** The number of values at this path and below it. */
  long weight;

  private long occurrences;
  private boolean attribute;
  private @Nullable Class<?> type;

  /** The fewest lists that enclose a value at this path. The next field is the same for objects. */
  private int valueDepth = NEVER;

  private int objectDepth = NEVER;

  PathStatistics child(String name) {
    return children.computeIfAbsent(name, unused -> new PathStatistics());
  }

  void count(TreeReader.Step step, int lists) {
    occurrences++;
    attribute = step == TreeReader.Step.ATTRIBUTE;
    if (step.isLeaf()) {
      valueDepth = Math.min(valueDepth, lists);
    } else {
      objectDepth = Math.min(objectDepth, lists);
    }
  }

  /**
   * Counts a null in a list. It could replace a value, a row or a record, so it does not affect the
   * depths.
   */
  void countNullItem() {
    occurrences++;
  }

  void noteType(@Nullable Object value) {
    type = value == null ? type : value.getClass();
  }

  /** The type of the last non-null value at this path. */
  @Nullable Class<?> type() {
    return type;
  }

  /** Whether it is one object with members. */
  boolean isObject() {
    return !children.isEmpty() && !repeats() && !isListed();
  }

  boolean hasOnlyValues() {
    return children.values().stream().noneMatch(child -> child.hasFields() || child.isListed());
  }

  boolean isAttribute() {
    return attribute;
  }

  boolean repeats() {
    return occurrences > 1;
  }

  boolean isListed() {
    return occurrences > 0 && Math.min(valueDepth, objectDepth) > 0;
  }

  /** For a table written as lists of values, how many lists enclose each value. Otherwise 0. */
  int rowDepth(int fewest) {
    return valueDepth >= fewest && valueDepth != NEVER && objectDepth >= valueDepth
        ? valueDepth
        : 0;
  }

  boolean hasFields() {
    return !children.isEmpty() || rowDepth(2) > 0;
  }

  /** Whether it is one object whose members are values named 0, 1, 2 and so on. */
  boolean isNumbered() {
    long next = 0;
    for (var child : children.entrySet()) {
      if (!child.getKey().equals(Long.toString(next++)) || child.getValue().hasFields()) {
        return false;
      }
    }
    return next > 0 && !repeats() && !isListed();
  }

  /**
   * Whether this is a map of records by key: its children are objects with mostly the same fields.
   */
  boolean isRecordMap() {
    var distinct = new HashSet<String>();
    long fields = 0;
    for (PathStatistics child : children.values()) {
      if (child.children.isEmpty() || child.repeats() || child.isListed()) {
        return false;
      }
      distinct.addAll(child.children.keySet());
      fields += child.children.size();
    }
    return fields > 0 && 2 * fields >= 3L * distinct.size();
  }
}
