package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * An aggregator with the column versions that it reads.
 *
 * @param finish turns the final state into counts; it is also given the rows that were counted
 */
public record FacetAggregation<S>(
    FacetAggregator<S> aggregator,
    List<ColumnVersion> inputs,
    BiFunction<S, Supplier<RowSet>, FacetCounts> finish) {}
