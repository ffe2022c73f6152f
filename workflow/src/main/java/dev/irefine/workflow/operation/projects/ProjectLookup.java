package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * Adds columns from the first row of another project that has the same keys.
 *
 * @param take the columns to take from the other project; {@code names} has their names in this one
 * @param index the position of the first new column
 */
public record ProjectLookup(
    String project, JoinKeys keys, List<String> take, List<String> names, int index)
    implements Operation {
  public static final String OP = "irefine/project-lookup";

  public static ProjectLookup read(JsonFields json) {
    List<String> take = json.texts("takeColumnNames");
    List<String> names = json.texts("newColumnNames");
    if (take.isEmpty()) {
      throw json.wrong("takeColumnNames", "a list of one or more columns");
    } else if (names.size() != take.size()) {
      throw json.wrong("newColumnNames", "a list of " + Words.count(take.size(), "name"));
    }
    return new ProjectLookup(
        json.text("projectName"),
        JoinKeys.read(json),
        take,
        names,
        json.integer("columnInsertIndex"));
  }

  @Override
  public String title() {
    return "look up " + keys + " in " + Operation.quote(project);
  }

  @Override
  public String description() {
    return title() + " for " + Words.list(take);
  }

  /**
   * Removed rows are looked up too, so that the new columns stay cached when a rewrite changes
   * which rows are removed.
   */
  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridState other = OtherProject.grid(project, grid, evaluationContext);
    JoinKeys.Sides sides =
        keys.sides(grid, grid.rows().stored(), project, other, evaluationContext.lenient());
    List<ColumnVersion> wanted = OtherProject.cells(project, other, take);
    NewColumns.requireFree(title(), grid, names);
    HashJoin matches = HashJoin.of(sides.mine(), sides.theirs(), wanted);
    return new Change(
        NewColumns.insert(grid, index, names, matches.taken()),
        new LookupEffect(this, sides.mine().rows().live(), matches));
  }

  @Override
  public boolean dependsOnLeniency() {
    return true;
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.ADD_COLUMNS).readsProject(project);
    keys.mine().forEach(footprint::reads);
    names.forEach(footprint::addsOrDrops);
    return footprint;
  }

  @Override
  public GridState partRead(GridState other) {
    return keys.keysAnd(take, other);
  }

  @Override
  public ProjectLookup rename(Map<String, String> renames) {
    List<String> renamed = names.stream().map(name -> renames.getOrDefault(name, name)).toList();
    return new ProjectLookup(project, keys.rename(renames), take, renamed, index);
  }

  @Override
  public ProjectLookup leaving(List<String> columns) {
    return new ProjectLookup(project, keys, take, names, columns.indexOf(names.get(0)));
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = keys.addTo(Operation.json(OP).put("projectName", project));
    json.set("takeColumnNames", JsonFields.array(take));
    json.set("newColumnNames", JsonFields.array(names));
    return json.put("columnInsertIndex", index);
  }
}
