package dev.irefine.grid.compute;

import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.date.DateOrder;
import dev.irefine.grid.index.RowFinder;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.vector.DistinctRows;
import dev.irefine.grid.vector.Vector;
import java.io.Serializable;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expression with all that it observes beside its input vectors, as a value: part of a memo key.
 * What the expression does not observe is left out, so that equal work is found equal.
 *
 * <p>Its inputs are the own cell, the stars, the flags, the live rows, and then {@code columns}.
 *
 * @param offsets null unless it reads row indices
 * @param grid null unless it reads records
 */
record Program(
    Expression expression,
    String columnName,
    List<String> columns,
    OffsetDateTime time,
    long seed,
    Map<String, @Nullable Object> parameters,
    @Nullable Offsets offsets,
    @Nullable RowFinder grid,
    Lookups lookups,
    boolean lenient,
    DateOrder dateOrder)
    implements Serializable {

  static final int OWN_CELL = 0;
  static final int STARS = 1;
  static final int FLAGS = 2;
  static final int LIVE = 3;
  static final int FIRST_COLUMN = 4;

  Program withDateOrder(DateOrder order) {
    return new Program(
        expression,
        columnName,
        columns,
        time,
        seed,
        parameters,
        offsets,
        grid,
        lookups,
        lenient,
        order);
  }

  List<Version> consults() {
    return Stream.concat(
            lookups.versions().stream(), grid == null ? Stream.of() : grid.versions().stream())
        .toList();
  }

  /**
   * Applies {@code work} to the block's inputs, or only to their distinct rows if equal rows must
   * give equal results.
   */
  List<Vector> run(Block block, BiFunction<Cursor, List<Vector>, List<Vector>> work) {
    Optional<DistinctRows> distinct =
        offsets == null && grid == null ? DistinctRows.of(block.inputs()) : Optional.empty();
    List<Vector> inputs = distinct.map(DistinctRows::vectors).orElse(block.inputs());
    List<Vector> results = work.apply(new Cursor(this, block, inputs), inputs);
    return distinct.map(rows -> results.stream().map(rows::expand).toList()).orElse(results);
  }
}
