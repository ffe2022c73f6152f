package dev.irefine.workflow.operation.reshape;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.group.Aggregate;
import dev.irefine.engine.group.AggregateFunction;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One column of results in a {@link RowGrouping}.
 *
 * @param column what the function reads, or null to count rows
 * @param separator what {@code JOIN} puts between values
 */
public record Measure(AggregateFunction function, @Nullable String column, String separator) {
  public static final Measure ROWS =
      new Measure(AggregateFunction.COUNT, null, Aggregate.USUAL_SEPARATOR);

  public Measure {
    separator = function == AggregateFunction.JOIN ? separator : Aggregate.USUAL_SEPARATOR;
  }

  static Measure read(JsonFields json) {
    json.required("function");
    AggregateFunction function =
        json.choice(
            "function",
            List.of(AggregateFunction.values()),
            AggregateFunction::keyword,
            AggregateFunction.COUNT);
    return function == AggregateFunction.COUNT && !json.hasUnlessMisspelt("columnName")
        ? ROWS
        : new Measure(
            function, json.text("columnName"), json.text("separator", Aggregate.USUAL_SEPARATOR));
  }

  ObjectNode toJson() {
    ObjectNode json = JsonFields.object().put("function", function.keyword());
    if (column != null) {
      json.put("columnName", column);
    }
    return function == AggregateFunction.JOIN ? json.put("separator", separator) : json;
  }

  /** The name of its column, such as {@code count} or {@code sum_amount}. */
  String name() {
    return function.keyword() + (column == null ? "" : "_" + column);
  }

  Aggregate on(GridState grid) {
    return column == null
        ? Aggregate.count(grid.rows())
        : new Aggregate(function, new Column(column, grid.cells(column)), null, separator);
  }

  Measure rename(Map<String, String> names) {
    return column == null
        ? this
        : new Measure(function, names.getOrDefault(column, column), separator);
  }
}
