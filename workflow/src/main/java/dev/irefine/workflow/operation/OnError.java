package dev.irefine.workflow.operation;

import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.value.CellFields;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to store where an expression fails. */
public enum OnError {
  KEEP("keep-original", "the original value was kept"),
  BLANK("set-to-blank", "the cell was left blank"),
  STORE("store-error", "the error was stored");

  private final String json;
  private final String consequence;

  OnError(String json, String consequence) {
    this.json = json;
    this.consequence = consequence;
  }

  /** OpenRefine stores the error when a recipe does not say. */
  public static OnError read(JsonFields json) {
    return json.choice("onError", List.of(values()), OnError::json, STORE);
  }

  public String json() {
    return json;
  }

  String consequence() {
    return consequence;
  }

  /** The cell to store for an expression's result, with any reconciliation data. */
  public @Nullable Object cell(@Nullable Object result, @Nullable Object original) {
    if (this == STORE || !EvaluationResults.isFailure(result)) {
      return result instanceof CellFields cell ? cell.whole() : EvaluationResults.toCell(result);
    }
    return this == KEEP ? original : null;
  }
}
