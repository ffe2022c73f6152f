package dev.irefine.workflow.web;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import java.util.List;

/** The questions in some rows, each of which has one. */
record RowQuestions(RowSet rows, ColumnVersion questions) {
  /** Whatever their order, and however often each occurs. */
  boolean hasSameQuestionsAs(RowQuestions other) {
    return equals(other) || (isWithin(other) && other.isWithin(this));
  }

  private boolean isWithin(RowQuestions other) {
    ColumnVersion found =
        HashJoin.of(side(), other.side(), List.of(other.questions)).taken().get(0);
    return BlankRule.NOT_NULL.in(rows, found).count() == rows.count();
  }

  private HashJoin.Side side() {
    return new HashJoin.Side(rows, List.of(questions));
  }
}
