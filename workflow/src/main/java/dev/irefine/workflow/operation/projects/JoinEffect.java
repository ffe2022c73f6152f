package dev.irefine.workflow.operation.projects;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says how many rows a join left unmatched or repeated, and names some of their keys. */
record JoinEffect(MatchedRows rows, MatchedRows.Pairs pairs) implements Effect {
  @Override
  public List<ColumnVersion> versions() {
    return List.of(rows.matches().counts());
  }

  @Override
  public Report measure(GridState before, GridState after) {
    ProjectJoin join = rows.join();
    RowSet matched = rows.matching(1);
    String summary =
        "joined %s, matching %s of %s. The table has %s"
            .formatted(
                join.project(),
                Words.number(matched.count()),
                Words.count(before.rows().count(), "row"),
                Words.count(after.rows().count(), "row"));
    var report = new Report(summary, notes(matched), List.of(), rows.newNames(), null);
    if (matched.count() == 0 && before.rows().count() > 0 && join.type() != JoinType.ANTI) {
      return report.warning(
          "No key matches. Keys must be written alike: the text 7 is not 07 or 7.0, and case and spaces count. For two keys, give --on twice.");
    } else if (!rows.repeatsRows()) {
      return report;
    }
    String repeats =
        join.keys().matching("several rows of " + join.project(), before, rows.matching(2))
            + " Such rows were repeated, once for each match.";
    return join.maxRows() == null
        ? report.warning(
            repeats + " If you mean that, say how far the table may grow with --max-rows.")
        : report.noting(repeats);
  }

  private List<String> notes(RowSet matched) {
    ProjectJoin join = rows.join();
    var notes = new ArrayList<String>();
    String fate =
        switch (join.type()) {
          case INNER -> " Such rows were removed.";
          case LEFT, FULL -> " The new cells there are blank.";
          case ANTI -> " Such rows were kept.";
        };
    RowSet keyed = rows.mine().rows();
    if (keyed.count() > matched.count()) {
      RowSet unmatched = keyed.remove(matched.live());
      notes.add(join.keys().matching("no row of " + join.project(), rows.grid(), unmatched) + fate);
    }
    long blank = rows.grid().rows().count() - keyed.count();
    if (blank > 0) {
      notes.add(
          "In %s the key is blank or an error, which matches nothing.%s"
              .formatted(Words.count(blank, "row"), fate));
    }
    if (join.type() != JoinType.ANTI) {
      theirsUnmatched().ifPresent(notes::add);
      renamed().ifPresent(notes::add);
    }
    return notes;
  }

  private Optional<String> theirsUnmatched() {
    ProjectJoin join = rows.join();
    RowSet unmatched = pairs.leftOut(rows.other());
    if (unmatched.count() == 0) {
      return Optional.empty();
    }
    return Optional.of(
        "In %s of %s the key matches no row here, such as %s. Such rows were %s."
            .formatted(
                Words.count(unmatched.count(), "row"),
                join.project(),
                JoinKeys.examples(rows.other(), join.keys().theirs(), unmatched),
                join.type() == JoinType.FULL ? "added at the bottom" : "not used"));
  }

  private Optional<String> renamed() {
    List<String> taken = rows.join().taken(rows.other());
    List<String> fresh = rows.newNames().stream().filter(name -> !taken.contains(name)).toList();
    return fresh.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Both tables have %s, so the join added %s."
                .formatted(
                    Words.list(taken.stream().filter(rows.grid()::has).toList()),
                    Words.list(fresh)));
  }
}
