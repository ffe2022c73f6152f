package dev.irefine.expressions.grel;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.expressions.grel.value.CellFields;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Converts what an {@link Evaluator} returns, which need not be a valid cell. */
public final class EvaluationResults {
  private EvaluationResults() {}

  /**
   * The result as a cell. A JSON array or object becomes its text. A result that no cell can hold
   * becomes an error.
   */
  public static @Nullable Object toCell(@Nullable Object result) {
    if (isCell(result)) {
      return result;
    } else if (result instanceof CellFields cell) {
      return cell.value();
    } else if (result instanceof JsonNode json && json.isContainerNode()) {
      return json.toString();
    } else if (result instanceof Integer number) {
      return number.longValue();
    }
    String remedy = Values.array(result) == null ? "toString()" : "join(\",\") or [0]";
    return new CellError("A cell cannot hold " + Values.kind(result) + ". Add " + remedy);
  }

  /**
   * Whether the step's on-error setting applies to this result. It does not apply to a cell object,
   * such as {@code cells.name}, which OpenRefine copies even if it holds an error.
   */
  public static boolean isFailure(@Nullable Object result) {
    return !(result instanceof CellFields) && toCell(result) instanceof CellError;
  }

  /** The elements as cells, or null if the result is not an array. */
  public static @Nullable List<@Nullable Object> elements(@Nullable Object result) {
    @Nullable Object[] elements = Values.array(result);
    if (elements == null) {
      return null;
    }
    var cells = new ArrayList<@Nullable Object>(elements.length);
    for (Object element : elements) {
      cells.add(toCell(element));
    }
    return cells;
  }

  /** The result for a preview. Inside an array, strings are quoted. */
  public static String describe(@Nullable Object result) {
    @Nullable Object[] elements = Values.array(result);
    if (elements == null) {
      return result == null ? "null" : Cells.label(result);
    }
    var described = new StringJoiner(", ", "[", "]");
    for (Object element : elements) {
      described.add(element instanceof String text ? GrelLiterals.string(text) : describe(element));
    }
    return described.toString();
  }

  private static boolean isCell(@Nullable Object result) {
    return result == null
        || result instanceof String
        || result instanceof Long
        || result instanceof Double
        || result instanceof Boolean
        || result instanceof OffsetDateTime
        || result instanceof CellError;
  }
}
