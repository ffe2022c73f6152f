package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.fuzzy.FuzzyJoin;
import dev.irefine.analysis.fuzzy.ReferenceList;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lookup whose first key is matched by a {@link FuzzyJoin}. A row with no sure match gets blanks.
 *
 * @param score the name of a column for each match's similarity, or null for none
 */
public record FuzzyLookup(ProjectLookup lookup, @Nullable String score) implements Operation {
  public static final String OP = "irefine/project-fuzzy-lookup";

  public static FuzzyLookup read(JsonFields json) {
    return new FuzzyLookup(
        ProjectLookup.read(json),
        json.has("scoreColumnName") ? json.text("scoreColumnName") : null);
  }

  @Override
  public String title() {
    return lookup.title();
  }

  @Override
  public String description() {
    return lookup.description() + ", allowing small differences";
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    Engine engine = grid.engine();
    GridState other = OtherProject.grid(lookup.project(), grid, evaluationContext);
    HashJoin.Side theirs = lookup.keys().theirNames(lookup.project(), other);
    List<ColumnVersion> wanted = OtherProject.cells(lookup.project(), other, lookup.take());
    NewColumns.requireFree(title(), grid, names());
    HashJoin.Side mine = lookup.keys().myNames(grid, grid.rows());
    FuzzyJoin join = FuzzyJoin.of(mine, ReferenceList.ofRows(theirs, wanted), 1);
    FuzzyJoin.Neighbour best = join.neighbours().get(0);
    List<ColumnVersion> added =
        Stream.concat(best.cells().stream(), Stream.of(best.score()))
            .limit(names().size())
            .map(cells -> new IfMatched().over(engine, List.of(join.matched(), cells)))
            .toList();
    return new Change(
        NewColumns.insert(grid, lookup.index(), names(), added),
        new Matches(this, mine.rows().live(), join.matched(), join.exact()));
  }

  /**
   * The threshold for a match depends on all the values, so the step reads which rows there are.
   */
  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = lookup.footprint(before, after).reads(Resource.ROW_SET);
    names().forEach(footprint::addsOrDrops);
    return footprint;
  }

  @Override
  public GridState partRead(GridState other) {
    return lookup.partRead(other);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new FuzzyLookup(
        lookup.rename(names), score == null ? null : names.getOrDefault(score, score));
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new FuzzyLookup(lookup.leaving(columns), score);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = lookup.toJson().put("op", OP);
    return score == null ? json : json.put("scoreColumnName", score);
  }

  private List<String> names() {
    return Stream.concat(lookup.names().stream(), Stream.ofNullable(score)).toList();
  }

  private record IfMatched() implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      return Boolean.TRUE.equals(cells.get(0)) ? cells.get(1) : null;
    }
  }

  /** Counts the matches, and shows the inexact ones, which are those worth checking. */
  private record Matches(
      FuzzyLookup step, ColumnVersion named, ColumnVersion matched, ColumnVersion exact)
      implements Effect {
    @Override
    public List<ColumnVersion> versions() {
      return List.of(named, matched, exact);
    }

    @Override
    public Report measure(GridState before, GridState after) {
      RowSet found = after.rows().keep(matched);
      RowSet inexact = found.remove(exact);
      RowSet unsure = after.rows().keep(named).remove(matched);
      String project = step.lookup.project();
      var report =
          new Report(
              "added %s from %s, matching %s of %s"
                  .formatted(
                      Words.list(step.names()),
                      project,
                      Words.number(found.count()),
                      Words.count(after.rows().count(), "row")),
              List.of(),
              step.names(),
              (inexact.count() > 0 ? inexact : found).live());
      if (inexact.count() > 0) {
        report =
            report.noting(
                "In "
                    + Words.count(inexact.count(), "row")
                    + " the names are only alike, so check those matches.");
      }
      return unsure.count() == 0
          ? report
          : report.warning(
              step.lookup.keys().matching("no row of " + project + " for sure", after, unsure)
                  + " The new cells there are blank. %reconcile lets you choose among the candidates.");
    }
  }
}
