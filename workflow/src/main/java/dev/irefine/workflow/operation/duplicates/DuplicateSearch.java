package dev.irefine.workflow.operation.duplicates;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.duplicates.DuplicateGroups;
import dev.irefine.analysis.duplicates.MatchModel;
import dev.irefine.analysis.duplicates.ModelJson;
import dev.irefine.analysis.duplicates.Verdicts;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Writes a column of group ids, in which duplicates share an id. The step holds its model and the
 * user's verdicts, and learns nothing itself, so it gives the same groups whenever it is replayed.
 *
 * @param index the position of the new column, or {@link #IN_PLACE}
 */
public record DuplicateSearch(String name, int index, MatchModel model, Verdicts verdicts)
    implements Operation {
  public static final String OP = "irefine/duplicate-search";

  /** For a step that adds verdicts, and so rewrites the column that an earlier search made. */
  public static final int IN_PLACE = -1;

  public static DuplicateSearch read(JsonFields json) {
    boolean isInPlace = json.has("columnName");
    return new DuplicateSearch(
        json.text(isInPlace ? "columnName" : "newColumnName"),
        isInPlace ? IN_PLACE : Math.max(0, json.integer("columnInsertIndex")),
        ModelJson.read(json.fields("model")),
        Verdicts.read(json));
  }

  @Override
  public String title() {
    return (index == IN_PLACE ? "judge duplicates in " : "find duplicates as ")
        + Operation.quote(name);
  }

  @Override
  public String description() {
    return title()
        + (index == IN_PLACE
            ? " with " + Words.count(verdicts.all().size(), "verdict")
            : " by " + Words.list(model.names()));
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    // A name that is taken is refused here, before the search.
    GridState wider =
        index == IN_PLACE ? grid : grid.inserting(index, new Column(name, grid.rows().everyRow()));
    var groups = new DuplicateGroups(grid, model, verdicts);
    return new Change(wider.withCells(name, groups.ids()), new SearchEffect(this, groups));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        index == IN_PLACE
            ? Footprint.of(StepKind.TRANSFORM).transforms(name)
            : Footprint.of(StepKind.ADD_COLUMNS).addsOrDrops(name);
    model.reads().forEach(footprint::reads);
    verdicts.by().forEach(footprint::reads);
    return footprint.reads(Resource.ROW_SET);
  }

  @Override
  public DuplicateSearch rename(Map<String, String> names) {
    UnaryOperator<String> renamed = column -> names.getOrDefault(column, column);
    return new DuplicateSearch(
        renamed.apply(name),
        index,
        model.rename(renamed),
        new Verdicts(verdicts.by().stream().map(renamed).toList(), verdicts.all()));
  }

  @Override
  public Operation leaving(List<String> columns) {
    return index == IN_PLACE
        ? this
        : new DuplicateSearch(name, columns.indexOf(name), model, verdicts);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json =
        index == IN_PLACE
            ? Operation.json(OP).put("columnName", name)
            : Operation.json(OP).put("newColumnName", name).put("columnInsertIndex", index);
    verdicts.writeInto(json);
    return json.set("model", ModelJson.write(model));
  }
}
