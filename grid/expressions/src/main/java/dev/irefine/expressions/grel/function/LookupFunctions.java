package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;

import dev.irefine.model.cell.CellError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about other rows, which the host answers. */
final class LookupFunctions {
  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "cross(key, project?, column?)",
                  "The rows whose cell in the column equals the key. The defaults are this project and the row index.")
              .example("cross('Bergen', '', 'city')[0].cells.country.value", "NO")
              .readsRows()
              .hosted(1, 3, (host, count) -> arguments -> cross(host, arguments)),
          function(
                  "facetCount(choice, expression, column)",
                  "How many rows have the choice in a text facet of the expression on the column.")
              .example("facetCount('NO', 'value', 'country')", "2")
              .readsRows()
              .hosted(3, 3, (host, count) -> arguments -> facetCount(host, arguments)));

  private LookupFunctions() {}

  private static Object cross(FunctionContext host, @Nullable Object[] arguments) {
    Object key = arguments[0];
    Object project = arguments.length > 1 ? arguments[1] : "";
    Object column = arguments.length > 2 ? arguments[2] : "";
    return key != null
            && project instanceof String projectName
            && column instanceof String columnName
        ? host.cross(key, projectName, columnName)
        : new CellError("cross needs a key that is not null, and names as strings");
  }

  private static Object facetCount(FunctionContext host, @Nullable Object[] arguments) {
    return arguments[1] instanceof String expression && arguments[2] instanceof String column
        ? host.facetCount(arguments[0], expression, column)
        : new CellError("facetCount needs its expression and its column as strings");
  }
}
