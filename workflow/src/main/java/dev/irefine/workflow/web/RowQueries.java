package dev.irefine.workflow.web;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import java.util.List;

/** Some rows, and the column that holds a query for each of them. */
record RowQueries(RowSet rows, ColumnVersion queries) {
  /** Whether the two have the same set of queries, ignoring order and repeats. */
  boolean hasSameQueriesAs(RowQueries other) {
    return equals(other) || (isWithin(other) && other.isWithin(this));
  }

  private boolean isWithin(RowQueries other) {
    ColumnVersion found = HashJoin.of(side(), other.side(), List.of(other.queries)).taken().get(0);
    return BlankRule.NOT_NULL.in(rows, found).count() == rows.count();
  }

  private HashJoin.Side side() {
    return new HashJoin.Side(rows, List.of(queries));
  }
}
