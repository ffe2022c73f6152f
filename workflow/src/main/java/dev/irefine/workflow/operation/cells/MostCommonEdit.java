package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.quality.Deviation;
import dev.irefine.analysis.quality.VoteRule;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Sets cells to the most common value among the selected rows that have the same key. A group in
 * which two values tie is left as it is.
 */
public record MostCommonEdit(Selection selection, String column, List<String> keys, VoteRule rule)
    implements Operation {
  public static final String OP = "irefine/most-common";

  public static MostCommonEdit read(JsonFields json) {
    List<String> words = json.texts("only");
    Set<Deviation> only =
        Deviation.ALL.stream()
            .filter(kind -> words.contains(kind.word()))
            .collect(Collectors.toSet());
    if (only.size() < words.size()) {
      throw json.wrong("only", "a list of blanks, typos and others");
    }
    int share = json.integer("share", 0);
    if (share < 0 || share > 100) {
      throw json.wrong("share", "a percentage from 0 to 100");
    }
    return new MostCommonEdit(
        Selection.of(json),
        json.text("columnName"),
        json.texts("keyColumnNames"),
        new VoteRule(only.isEmpty() ? Deviation.ALL : only, share, json.integer("votes", 1)));
  }

  @Override
  public String title() {
    return "set " + Operation.quote(column) + " to its most common value";
  }

  @Override
  public String description() {
    String only = rule.only().equals(Deviation.ALL) ? "" : ", for " + Words.list(onlyWords());
    return title() + " by " + Words.list(keys) + only + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    if (keys.isEmpty() || keys.contains(column)) {
      throw new Refusal(
          title(), "the rows must be grouped by other columns. Name only those after --by.");
    }
    List<ColumnVersion> keyCells = keys.stream().map(grid::cells).toList();
    return CellEffect.replacing(
        grid,
        column,
        rule.apply(selection.rows(grid, evaluationContext), keyCells, grid.cells(column)));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.TRANSFORM).transforms(column).reads(Resource.ROW_SET);
    keys.forEach(footprint::reads);
    return footprint.filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new MostCommonEdit(
        selection.rename(names),
        names.getOrDefault(column, column),
        keys.stream().map(key -> names.getOrDefault(key, key)).toList(),
        rule);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP, selection).put("columnName", column);
    json.set("keyColumnNames", JsonFields.array(keys));
    json.set("only", JsonFields.array(onlyWords()));
    return json.put("share", rule.share()).put("votes", rule.votes());
  }

  private List<String> onlyWords() {
    return rule.only().stream().map(Deviation::word).toList();
  }
}
