package dev.irefine.engine.state;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table at one step of its history. It holds handles to columns and no cells, so keeping one for
 * every step is cheap. It shares each unchanged column with the step before.
 *
 * @param columns in order, with distinct names
 * @param stars a hidden column of booleans, as is {@code flags}
 * @param recordColumns if a load or a step has made records of several rows: the columns that are
 *     filled only in a record's first row, with the key column first. Empty for an ordinary table,
 *     even one with blank cells.
 */
public record GridState(
    List<Column> columns,
    RowSet rows,
    ColumnVersion stars,
    ColumnVersion flags,
    List<String> recordColumns) {
  public GridState {
    columns = List.copyOf(columns);
    recordColumns = List.copyOf(recordColumns);
  }

  /** An ordinary table. */
  public GridState(List<Column> columns, RowSet rows, ColumnVersion stars, ColumnVersion flags) {
    this(columns, rows, stars, flags, List.of());
  }

  /** A grid with no stars or flags. */
  public static GridState of(List<Column> columns, RowSet rows) {
    ColumnVersion unmarked = rows.constant(false);
    return new GridState(columns, rows, unmarked, unmarked);
  }

  /**
   * A grid of all rows of some versions, one for each name. Runs a Spark job to count the rows,
   * which also caches the blocks.
   */
  public static GridState of(Engine engine, List<String> names, List<ColumnVersion> cells) {
    return of(
        IntStream.range(0, names.size())
            .mapToObj(i -> new Column(names.get(i), cells.get(i)))
            .toList(),
        RowSet.of(engine, cells.get(0)));
  }

  public Engine engine() {
    return rows.engine();
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  public boolean has(String name) {
    return columns.stream().anyMatch(column -> column.name().equals(name));
  }

  /** The position of a column, which must exist. */
  public int indexOf(String name) {
    List<String> names = names();
    int index = names.indexOf(name);
    if (index < 0) {
      String remedy = Suggestions.suggest(name, names, "%show lists the columns.");
      throw new Refusal("find \"" + name + "\"", "there is no column \"" + name + "\". " + remedy);
    }
    return index;
  }

  public ColumnVersion cells(String name) {
    return columns.get(indexOf(name)).cells();
  }

  /** Every version that the grid shows. */
  public List<ColumnVersion> versions() {
    return Stream.concat(
            columns.stream().map(Column::cells),
            Stream.of(stars, flags, rows.live(), rows.everyRow()))
        .toList();
  }

  public GridState withColumns(List<Column> others) {
    Set<String> names = others.stream().map(Column::name).collect(Collectors.toSet());
    List<String> kept = recordColumns.stream().filter(names::contains).toList();
    return new GridState(others, rows, stars, flags, kept);
  }

  public GridState withCells(String name, ColumnVersion cells) {
    var changed = new ArrayList<>(columns);
    changed.set(indexOf(name), new Column(name, cells));
    return withColumns(changed);
  }

  /** Inserts a column of a new name at a position from 0 to the number of columns. */
  public GridState inserting(int index, Column column) {
    if (has(column.name())) {
      throw new Refusal(
          "add \"" + column.name() + "\"",
          "there is already a column \"" + column.name() + "\". Choose another name.");
    }
    if (index < 0 || index > columns.size()) {
      throw new Refusal(
          "place \"" + column.name() + "\"",
          "index " + index + " is outside the table. Give one from 0 to " + columns.size() + ".");
    }
    var changed = new ArrayList<>(columns);
    changed.add(index, column);
    return withColumns(changed);
  }

  /** Adds a last column. If its name is taken, primes are added until it is free. */
  public GridState appending(String name, ColumnVersion cells) {
    return has(name)
        ? appending(name + "'", cells)
        : inserting(columns.size(), new Column(name, cells));
  }

  public GridState without(String name) {
    var changed = new ArrayList<>(columns);
    changed.remove(indexOf(name));
    return withColumns(changed);
  }

  /** Only the named columns, in that order. */
  public GridState projecting(List<String> names) {
    var seen = new HashSet<String>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw new Refusal(
            "list the columns", "\"" + name + "\" is listed twice. Name each column once.");
      }
    }
    return withColumns(names.stream().map(name -> columns.get(indexOf(name))).toList());
  }

  /** The same columns over fewer rows of the same layout. */
  public GridState withRows(RowSet others) {
    return new GridState(columns, others, stars, flags, recordColumns);
  }

  public GridState withStars(ColumnVersion others) {
    return new GridState(columns, rows, others, flags, recordColumns);
  }

  public GridState withFlags(ColumnVersion others) {
    return new GridState(columns, rows, stars, others, recordColumns);
  }

  /**
   * Updates {@link #recordColumns} after a step has split the cells of the {@code spread} columns
   * over several rows.
   */
  public GridState withSpread(String key, List<String> spread) {
    Stream<String> before =
        recordColumns.isEmpty()
            ? Stream.concat(Stream.of(key), names().stream())
            : recordColumns.stream();
    return withRecordColumns(before.filter(name -> !spread.contains(name)).distinct().toList());
  }

  public GridState withRecordColumns(List<String> others) {
    return new GridState(columns, rows, stars, flags, others);
  }
}
