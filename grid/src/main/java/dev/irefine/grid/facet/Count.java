package dev.irefine.grid.facet;

import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.RowSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A tally with the versions that it reads.
 *
 * @param finish turns the final state into counts; it is also given the rows that were counted
 */
public record Count<S>(
    Tally<S> tally, List<Version> inputs, BiFunction<S, Supplier<RowSet>, Counts> finish) {}
