package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OpaqueFootprints;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.rows.SpreadRecords;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Joins the table with another project, as SQL does. Rows keep their order, and a row with several
 * matches is repeated for each, in the other project's order. See {@link MatchedRows}.
 *
 * @param take the other project's columns to add, or none for all that are not keys
 * @param maxRows the most rows that repeats may lead to, or null for the usual limit
 */
public record ProjectJoin(
    String project, JoinKeys keys, JoinType type, List<String> take, @Nullable Long maxRows)
    implements Operation {
  public static final String OP = "irefine/project-join";

  public static ProjectJoin read(JsonFields json) {
    json.required("how");
    return new ProjectJoin(
        json.text("projectName"),
        JoinKeys.read(json),
        json.choice("how", List.of(JoinType.values()), JoinType::keyword, JoinType.LEFT),
        json.hasUnlessMisspelt("takeColumnNames") ? json.texts("takeColumnNames") : List.of(),
        json.has("maxRows") ? json.wholeNumber("maxRows") : null);
  }

  @Override
  public String title() {
    return "join " + Operation.quote(project) + " on " + keys;
  }

  @Override
  public String description() {
    return title() + " (" + type.keyword() + ")";
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    MatchedRows matched =
        MatchedRows.of(this, grid, OtherProject.grid(project, grid, evaluationContext));
    Optional<SpreadRecords> records = SpreadRecords.of(grid, evaluationContext, false);
    if (records.isPresent() && matched.changesRows()) {
      throw new Refusal(
          title(),
          "the table has records of several rows, and the join would remove or repeat parts of them. Use %%lookup, or %%fill-down %s first."
              .formatted(Operation.quote(records.get().key())));
    }
    return matched.joined();
  }

  /**
   * Only an anti join is sure to just remove rows. The others may repeat rows, and name their new
   * columns around those that exist.
   */
  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        type == JoinType.ANTI
            ? Footprint.of(StepKind.ROWS)
            : OpaqueFootprints.byRecordKey(before).reads(Resource.COLUMN_LIST);
    keys.mine().forEach(type == JoinType.FULL ? footprint::transforms : footprint::reads);
    return footprint.readsProject(project).writes(Resource.ROW_SET);
  }

  @Override
  public boolean mayAdd(String column) {
    return type != JoinType.ANTI && (take.isEmpty() || take.stream().anyMatch(column::startsWith));
  }

  @Override
  public GridState partRead(GridState other) {
    return keys.keysAnd(taken(other), other);
  }

  /** The columns of the other project that the join adds. */
  List<String> taken(GridState other) {
    if (type == JoinType.ANTI) {
      return List.of();
    }
    return take.isEmpty()
        ? other.names().stream().filter(name -> !keys.theirs().contains(name)).toList()
        : take;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ProjectJoin(project, keys.rename(names), type, take, maxRows);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json =
        keys.addTo(Operation.json(OP).put("projectName", project)).put("how", type.keyword());
    if (!take.isEmpty()) {
      json.set("takeColumnNames", JsonFields.array(take));
    }
    return maxRows == null ? json : json.put("maxRows", maxRows);
  }
}
