package org.example.books;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/** An operation: rewrites each valid ISBN in a column as its 13 digits. */
record IsbnNormalization(String column) implements Operation {
  static final String OP = "books/isbn-normalization";

  static IsbnNormalization read(JsonFields json) {
    return new IsbnNormalization(json.text("columnName"));
  }

  @Override
  public String title() {
    return "normalize the ISBNs in " + Operation.quote(column);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    return CellEffect.replacing(
        grid, column, new Rule().over(grid.engine(), List.of(grid.cells(column))));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.TRANSFORM).transforms(column);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new IsbnNormalization(names.getOrDefault(column, column));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).put("columnName", column);
  }

  /** Runs in Spark's tasks. */
  private record Rule() implements RowFunction {
    @Override
    public Object apply(List<Object> cells) {
      return cells.get(0) instanceof String text ? Isbn.normalize(text) : cells.get(0);
    }
  }
}
