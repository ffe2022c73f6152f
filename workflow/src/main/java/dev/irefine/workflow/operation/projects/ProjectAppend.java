package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.GridConcatenation;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OpaqueFootprints;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Adds another project's rows at the bottom, with their stars and flags. Columns are matched by
 * name, and those that only it has are added on the right.
 */
public record ProjectAppend(String project) implements Operation {
  public static final String OP = "irefine/project-append";

  public static ProjectAppend read(JsonFields json) {
    return new ProjectAppend(json.text("projectName"));
  }

  @Override
  public String title() {
    return "append " + Operation.quote(project);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridState theirs = OtherProject.grid(project, grid, evaluationContext);
    List<String> names =
        Stream.concat(grid.names().stream(), theirs.names().stream()).distinct().toList();
    List<String> added = names.stream().filter(name -> !grid.has(name)).toList();
    List<String> lacking = names.stream().filter(name -> !theirs.has(name)).toList();
    return new Change(
        GridConcatenation.of(padded(grid, names), padded(theirs, names)),
        (before, after) -> report(before, after, added, lacking));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return OpaqueFootprints.byRecordKey(before)
        .readsProject(project)
        .reads(Resource.COLUMN_LIST)
        .writes(Resource.ROW_SET);
  }

  @Override
  public boolean mayAdd(String name) {
    return true;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return this;
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).put("projectName", project);
  }

  private static GridState padded(GridState grid, List<String> names) {
    return grid.withColumns(
        names.stream()
            .map(
                name ->
                    new Column(
                        name, grid.has(name) ? grid.cells(name) : grid.rows().constant(null)))
            .toList());
  }

  private Report report(
      GridState before, GridState after, List<String> added, List<String> lacking) {
    var warnings = new ArrayList<String>();
    if (!added.isEmpty()) {
      warnings.add(
          "Only "
              + project
              + " has "
              + Words.list(added)
              + ", so the earlier rows are blank there.");
    }
    if (!lacking.isEmpty()) {
      warnings.add(project + " lacks " + Words.list(lacking) + ", so its rows are blank there.");
    }
    long total = after.rows().count();
    String summary =
        "appended "
            + Words.count(total - before.rows().count(), "row")
            + " of "
            + project
            + ", making "
            + Words.number(total);
    return new Report(summary, warnings, List.of(), null);
  }
}
