package dev.irefine.workflow.operation.projects;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;

/**
 * Says how many keys a lookup matched, and names some of those that matched no row or several.
 *
 * @param keyed true in the rows that have a key
 */
record LookupEffect(ProjectLookup lookup, ColumnVersion keyed, HashJoin matches) implements Effect {
  @Override
  public List<ColumnVersion> versions() {
    return List.of(keyed, matches.counts());
  }

  @Override
  public Report measure(GridState before, GridState after) {
    RowSet asked = after.rows().keep(keyed);
    RowSet matched = asked.keep(matches.atLeast(after.engine(), 1));
    RowSet unmatched = asked.remove(matched.live());
    RowSet ambiguous = asked.keep(matches.atLeast(after.engine(), 2));
    var warnings = new ArrayList<String>();
    if (unmatched.count() > 0) {
      warnings.add(
          lookup.keys().matching("no row of " + lookup.project(), after, unmatched)
              + " The new cells there are blank.");
    }
    if (ambiguous.count() > 0) {
      warnings.add(
          lookup.keys().matching("several rows of " + lookup.project(), after, ambiguous)
              + " The first of them was taken.");
    }
    String summary =
        "added "
            + Words.list(lookup.names())
            + " from "
            + lookup.project()
            + ", matching "
            + Words.number(matched.count())
            + " of "
            + Words.count(after.rows().count(), "row");
    return new Report(summary, warnings, lookup.names(), matched.live());
  }
}
