package dev.irefine.workflow.web;

import dev.irefine.grid.rows.Matches;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.RowSet;
import java.util.List;

/** The questions in some rows, each of which has one. */
record Agenda(RowSet rows, Version questions) {
  /** Whatever their order, and however often each occurs. */
  boolean hasSameQuestionsAs(Agenda other) {
    return equals(other) || (isWithin(other) && other.isWithin(this));
  }

  private boolean isWithin(Agenda other) {
    Version found = Matches.of(side(), other.side(), List.of(other.questions)).taken().get(0);
    return Presence.NOT_NULL.in(rows, found).count() == rows.count();
  }

  private Matches.Side side() {
    return new Matches.Side(rows, List.of(questions));
  }
}
