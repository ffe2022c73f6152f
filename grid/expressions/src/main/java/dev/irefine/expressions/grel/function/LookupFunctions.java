package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;

import dev.irefine.model.cell.CellError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that read other rows, through the {@link FunctionContext}. */
final class LookupFunctions {
  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "cross(key, project?, column?)",
                  "Finds the rows of a project whose cell in the column equals the key. With no project, it looks in this one. With no column, the key is a row's position.")
              .example("cross('Bergen', '', 'city')[0].cells.country.value", "NO")
              .readsRows()
              .withContext(1, 3, (context, count) -> arguments -> cross(context, arguments)),
          function(
                  "facetCount(choice, expression, column)",
                  "Counts the rows in which the expression, run on the column, gives the choice. A text facet shows the same number.")
              .example("facetCount('NO', 'value', 'country')", "2")
              .readsRows()
              .withContext(3, 3, (context, count) -> arguments -> facetCount(context, arguments)));

  private LookupFunctions() {}

  private static Object cross(FunctionContext context, @Nullable Object[] arguments) {
    Object key = arguments[0];
    Object project = arguments.length > 1 ? arguments[1] : "";
    Object column = arguments.length > 2 ? arguments[2] : "";
    return key != null
            && project instanceof String projectName
            && column instanceof String columnName
        ? context.cross(key, projectName, columnName)
        : new CellError("cross needs a key that is not null, and names as strings");
  }

  private static Object facetCount(FunctionContext context, @Nullable Object[] arguments) {
    return arguments[1] instanceof String expression && arguments[2] instanceof String column
        ? context.facetCount(arguments[0], expression, column)
        : new CellError("facetCount needs its expression and its column as strings");
  }
}
