package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.CellRule;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replaces listed values with others, in one pass. Values match by label, and of two edits that
 * list a value the later wins.
 *
 * @param expression what is matched, usually the cell itself
 */
public record MassEdit(Selection selection, String column, Expression expression, List<Edit> edits)
    implements Operation {
  public static final String OP = "core/mass-edit";

  public static MassEdit read(JsonFields json) {
    json.required("edits");
    return new MassEdit(
        Selection.of(json),
        json.text("columnName"),
        Expression.parse(json.text("expression")),
        json.objects("edits").stream().map(Edit::read).toList());
  }

  @Override
  public String title() {
    return "mass-edit " + Operation.quote(column);
  }

  @Override
  public String description() {
    String to =
        edits.size() == 1
            ? " to \"" + Cells.label(edits.get(0).to) + '"'
            : " to " + Words.count(edits.size(), "value");
    return title() + to + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridExpression.Written written =
        new GridExpression(expression, column, grid, evaluationContext)
            .write(Rule.of(edits), selection.mask(grid, evaluationContext), grid.cells(column));
    // An edit can match errors, so an error from the expression is not reported as a failure.
    return CellEffect.replacing(grid, column, written.cells());
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.TRANSFORM)
        .transforms(column)
        .evaluates(expression)
        .filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new MassEdit(
        selection.rename(names),
        names.getOrDefault(column, column),
        expression.rename(names),
        edits);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json =
        Operation.json(OP, selection)
            .put("columnName", column)
            .put("expression", expression.source());
    json.putArray("edits").addAll(edits.stream().map(Edit::toJson).toList());
    return json;
  }

  /**
   * Some values, and what they become.
   *
   * @param from labels
   * @param to null leaves the cell as it is
   */
  public record Edit(List<String> from, boolean fromBlank, boolean fromError, @Nullable Object to) {
    static Edit read(JsonFields json) {
      if (json.list("from").stream().anyMatch(JsonNode::isContainerNode)) {
        throw json.wrong("from", "a list of labels");
      }
      List<String> from =
          json.list("from").stream()
              .filter(label -> !label.isNull())
              .map(JsonNode::asText)
              .toList();
      Object to = CellJson.read(json.json().path("to"));
      if (to != null && json.text("type", "").equals("date")) {
        to = CellJson.read(JsonFields.object().put("date", to.toString()));
      }
      return new Edit(from, json.flag("fromBlank", false), json.flag("fromError", false), to);
    }

    ObjectNode toJson() {
      ObjectNode json = JsonFields.object().set("from", JsonFields.array(from));
      json.put("fromBlank", fromBlank).put("fromError", fromError);
      return to instanceof OffsetDateTime
          ? json.put("to", Cells.label(to)).put("type", "date")
          : json.set("to", CellJson.write(to));
    }

    /** OpenRefine takes a lone empty label to mean the blanks. */
    public boolean takesBlanks() {
      return fromBlank || from.equals(List.of(""));
    }
  }

  private record Rule(
      Map<String, @Nullable Object> byLabel, @Nullable Object forBlank, @Nullable Object forError)
      implements CellRule {
    static Rule of(List<Edit> edits) {
      var byLabel = new HashMap<String, @Nullable Object>();
      Object forBlank = null;
      Object forError = null;
      for (Edit edit : edits) {
        edit.from.forEach(label -> byLabel.put(label, edit.to));
        forBlank = edit.takesBlanks() ? edit.to : forBlank;
        forError = edit.fromError ? edit.to : forError;
      }
      return new Rule(byLabel, forBlank, forError);
    }

    @Override
    public @Nullable Object apply(Evaluation expression, @Nullable Object cell) {
      Object matched = EvaluationResults.toCell(expression.evaluate(cell));
      Object replacement =
          matched instanceof CellError
              ? forError
              : Cells.isBlank(matched) ? forBlank : byLabel.get(Cells.label(matched));
      return replacement != null
          ? ReconciledCell.edit(cell, ReconciledCell.valueOf(replacement))
          : cell;
    }

    @Override
    public boolean readsCell() {
      return true;
    }
  }
}
