package dev.irefine.formats.tree;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The names that lead from the top of a document to its records. List indices are not part of it.
 * It is written as a JSON Pointer, {@code /data/items}, in which {@code *} matches any name.
 */
record RecordPath(List<String> names) implements Serializable {
  static final RecordPath TOP = new RecordPath(List.of());
  static final String ANY = "*";
  static final RecordPath DATA = TOP.then("data");

  static RecordPath parse(String text) {
    return new RecordPath(
        Arrays.stream(text.split("/"))
            .filter(name -> !name.isEmpty())
            .map(name -> name.replace("~1", "/").replace("~0", "~"))
            .toList());
  }

  RecordPath then(String name) {
    return new RecordPath(Stream.concat(names.stream(), Stream.of(name)).toList());
  }

  int length() {
    return names.size();
  }

  boolean allows(int step, String name) {
    return names.get(step).equals(name) || names.get(step).equals(ANY);
  }

  /**
   * Whether the path has a wildcard. The name that it matches becomes the record's {@code key}
   * column.
   */
  boolean isKeyed() {
    return names.contains(ANY);
  }

  @Override
  public String toString() {
    return names.stream()
        .map(name -> name.replace("~", "~0").replace("/", "~1"))
        .collect(joining("/", "/", ""));
  }
}
