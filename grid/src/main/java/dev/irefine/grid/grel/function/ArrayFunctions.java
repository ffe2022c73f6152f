package dev.irefine.grid.grel.function;

import static dev.irefine.grid.grel.function.Define.function;
import static dev.irefine.grid.grel.function.Param.ARRAY;
import static dev.irefine.grid.grel.function.Param.STRING;

import dev.irefine.grid.grel.value.Limits;
import dev.irefine.grid.grel.value.Values;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Functions of arrays, JSON arrays included. */
final class ArrayFunctions {
  static final List<Definition> ALL =
      List.of(
          function(
                  "get(input, from, to?)",
                  "An element, character, range or named field. Square brackets mean the same.")
              .example("['a', 'b', 'c'].get(-1)", "c")
              .lenient()
              .untyped(2, 3, Indexing::get),
          function(
                  "slice(input, from, to?)",
                  "A range of an array or of text. A negative position counts from the end.")
              .example("[1, 2, 3].slice(-2)", "[2, 3]")
              .lenient()
              .untyped(2, 3, Indexing::slice),
          function("join(array, separator)", "Joins the elements that are not null.")
              .example("['a', null, 2].join('-')", "a-2")
              .as(ARRAY, STRING, ArrayFunctions::join));

  private ArrayFunctions() {}

  private static String join(@Nullable Object[] elements, String separator) {
    var joined = new StringJoiner(separator);
    for (Object element : elements) {
      if (element != null) {
        Limits.checkText(joined.add(Values.text(element)).length());
      }
    }
    return joined.toString();
  }
}
