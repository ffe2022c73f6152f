package dev.irefine.workflow.operation.duplicates;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.group.Aggregate;
import dev.irefine.engine.group.AggregateFunction;
import dev.irefine.engine.group.GroupBy;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes one row of each group of rows that have the same id. It takes the place of the group's
 * first row. A row with a blank id, or with an id of its own, stays as it is.
 *
 * @param rules for some of the other columns. The rest get their commonest values
 */
public record DuplicateMerge(String column, List<MergeRule> rules) implements Operation {
  public static final String OP = "irefine/duplicate-merge";

  public static DuplicateMerge read(JsonFields json) {
    return new DuplicateMerge(
        json.text("columnName"), json.objects("rules").stream().map(MergeRule::read).toList());
  }

  @Override
  public String title() {
    return "merge duplicates by " + Operation.quote(column);
  }

  @Override
  public String description() {
    List<String> kept = rules.stream().map(rule -> rule.keyword() + " " + rule.column()).toList();
    return title() + (rules.isEmpty() ? "" : " with " + Words.list(kept));
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    check(grid);
    Engine engine = grid.engine();
    ColumnVersion ids = grid.cells(column);
    HashJoin sameId =
        HashJoin.withinByValue(BlankRule.VISIBLE_DATA.in(grid.rows(), ids), List.of(ids));
    RowSet grouped = grid.rows().keep(sameId.atLeast(engine, 2));
    List<String> others = grid.without(column).names();
    List<Aggregate> aggregates =
        others.stream().map(name -> ruleFor(name).aggregate(grid, grouped, ids)).toList();
    List<ColumnVersion> values = GroupBy.overRows(grouped, List.of(ids), aggregates);
    GridState merged = grid.withRows(grid.rows().remove(sameId.repeats(engine)));
    for (int i = 0; i < others.size(); i++) {
      List<ColumnVersion> choices = List.of(values.get(i), grid.cells(others.get(i)));
      merged = merged.withCells(others.get(i), new Coalesce().over(engine, choices));
    }
    return new Change(merged, new MergeEffect(grouped.live()));
  }

  private void check(GridState grid) {
    if (!grid.recordColumns().isEmpty()) {
      throw new Refusal(
          title(),
          "the table has records of several rows, which a merge would break. Use %join-cells or %fill-down first.");
    }
    var seen = new HashSet<String>();
    for (MergeRule rule : rules) {
      if (rule.column().equals(column)) {
        throw new Refusal(
            title(),
            "that column names the groups, so it takes no rule. Leave it out of the rules.");
      } else if (!seen.add(rule.column())) {
        throw new Refusal(title(), Operation.quote(rule.column()) + " has two rules. Give it one.");
      }
    }
  }

  private MergeRule ruleFor(String name) {
    return rules.stream()
        .filter(rule -> rule.column().equals(name))
        .findFirst()
        .orElse(new MergeRule(name, AggregateFunction.COMMONEST, null));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.OPAQUE)
            .reads(column)
            .reads(Resource.EVERY_COLUMN)
            .reads(Resource.ROW_SET)
            .writes(Resource.ROW_SET);
    for (MergeRule rule : rules) {
      footprint.reads(rule.column());
      Optional.ofNullable(rule.by()).ifPresent(footprint::reads);
    }
    before.stream()
        .filter(name -> !name.equals(column))
        .map(Resource::cells)
        .forEach(footprint::writes);
    return footprint;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new DuplicateMerge(
        names.getOrDefault(column, column),
        rules.stream().map(rule -> rule.rename(names)).toList());
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP).put("columnName", column);
    json.putArray("rules").addAll(rules.stream().map(MergeRule::toJson).toList());
    return json;
  }

  /** The merged value, or the row's own cell where there is none. */
  private record Coalesce() implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      return cells.get(cells.get(0) == null ? 1 : 0);
    }
  }

  private record MergeEffect(ColumnVersion grouped) implements Effect {
    @Override
    public List<ColumnVersion> versions() {
      return List.of(grouped);
    }

    @Override
    public Report measure(GridState before, GridState after) {
      long merged = before.rows().keep(grouped).count();
      String summary =
          "merged %s into %s, leaving %s"
              .formatted(
                  Words.count(merged, "row"),
                  Words.number(after.rows().keep(grouped).count()),
                  Words.number(after.rows().count()));
      return new Report(summary, List.of(), List.of(), grouped).unchangedIf(merged == 0);
    }
  }
}
