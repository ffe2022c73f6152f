package dev.irefine.workflow.operation.duplicates;

import dev.irefine.analysis.duplicates.ColumnModel;
import dev.irefine.analysis.duplicates.DuplicateGroups;
import dev.irefine.analysis.duplicates.MatchLevel;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Says how many duplicates a search found, and what it compared. */
record SearchEffect(DuplicateSearch search, DuplicateGroups groups) implements Effect {
  @Override
  public Report measure(GridState before, GridState after) {
    Engine engine = after.engine();
    HashJoin sameId = HashJoin.within(after.rows(), List.of(groups.ids()));
    ColumnVersion grouped = sameId.atLeast(engine, 2);
    long rows = after.rows().keep(grouped).count();
    long found = rows - after.rows().keep(sameId.repeats(engine)).count();
    String summary =
        rows == 0
            ? "found no duplicates"
            : "found %s in %s of duplicates"
                .formatted(Words.count(rows, "row"), Words.count(found, "group"));
    return new Report(summary, notes(rows), warnings(), List.of(search.name()), grouped);
  }

  private List<String> notes(long rows) {
    var notes = new ArrayList<String>();
    if (search.index() != DuplicateSearch.IN_PLACE) {
      notes.add("It compared " + Words.list(search.model().names()) + ".");
      search.model().columns().stream().flatMap(SearchEffect::countedOnce).forEach(notes::add);
      if (rows == 0) {
        notes.add(
            "If duplicates differ in some columns, such as a date of entry, name the others.");
      }
    }
    long doubtful = groups.review().doubtful();
    if (doubtful > 0) {
      notes.add(
          "%%show-duplicates lists %s to check.".formatted(Words.count(doubtful, "doubtful pair")));
    }
    return notes;
  }

  private static Stream<String> countedOnce(ColumnModel model) {
    List<String> others =
        Stream.concat(
                model.column().parts().stream(),
                model.dependences().stream()
                    .filter(
                        one ->
                            one.agreement() == MatchLevel.SAME && !one.isCommon() && one.u() >= 0.5)
                    .map(ColumnModel.Dependence::on))
            .distinct()
            .toList();
    return others.isEmpty()
        ? Stream.empty()
        : Stream.of(
            "%s goes with %s, so their evidence counts once."
                .formatted(model.column().name(), Words.list(others)));
  }

  private List<String> warnings() {
    List<String> unknown = groups.unknownNames();
    return unknown.isEmpty()
        ? List.of()
        : List.of(
            "Verdicts name %s that the table does not have, such as \"%s\". Those verdicts were not used."
                .formatted(Words.count(unknown.size(), "row"), unknown.get(0)));
  }
}
