package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.byLeniency;
import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.ANY;
import static dev.irefine.expressions.grel.function.ParameterType.ARRAY;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.expressions.grel.value.ArrayBuilder;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.text.Numbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Functions of arrays, JSON arrays included. */
final class ArrayFunctions {
  private static final CellError NOT_A_RANGE =
      new CellError("range needs one to three whole numbers, or strings of them such as \"1, 5\"");

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "get(input, from, to?)",
                  "Takes an element of an array, a character of text, a range of either, or a field by its name. Square brackets do the same.")
              .example("['a', 'b', 'c'].get(-1)", "c")
              .readsRows()
              .nullIfLenient()
              .untyped(2, 3, Indexing::get),
          function(
                  "slice(input, from, to?)",
                  "Takes part of an array or of text. Positions start at 0, and the one at to is left out. A negative position counts from the end.")
              .example("[1, 2, 3].slice(-2)", "[2, 3]")
              .nullIfLenient()
              .withContext(2, 3, Indexing::slicing),
          byLeniency(
              lenient ->
                  function("join(array, separator)", "Joins the elements that are not null.")
                      .example("['a', null, 2].join('-')", "a-2")
                      .as(ARRAY, STRING, (array, separator) -> join(array, separator, lenient))),
          function("reverse(array)", "The elements from last to first.")
              .example("[1, 2, 3].reverse()", "[3, 2, 1]")
              .as(ARRAY, ArrayFunctions::reverse),
          function("sort(array)", "Sorts elements of one type, with capitals first and nulls last.")
              .example("['b', 'a', 'C'].sort()", "[\"C\", \"a\", \"b\"]")
              .as(ARRAY, ArrayFunctions::sort),
          function("uniques(array)", "Removes repeated elements, and keeps the first of each.")
              .example("[2, 1, 2].uniques()", "[2, 1]")
              .as(ARRAY, elements -> new LinkedHashSet<>(Arrays.asList(elements)).toArray()),
          function("inArray(array, string)", "Whether the string is one of the elements.")
              .example("['red', 'green'].inArray('red')", "true")
              .as(ARRAY, STRING, ArrayUtils::contains),
          byLeniency(
              lenient ->
                  function("sum(array)", "Adds up the elements that are numbers.")
                      .example("[1, 2.5, 'x'].sum()", "3.5")
                      .as(
                          ParameterType.of(
                              "an array that is not JSON",
                              value -> value instanceof JsonNode ? null : Values.array(value)),
                          array -> sum(array, lenient))),
          function(
                  "zip(array, array...)",
                  "Pairs up the elements of the arrays by position. It stops at the end of the shortest array.")
              .example("zip([1, 2], [3, 4, 5])", "[[1, 3], [2, 4]]")
              .asMany(ARRAY, 2, ArrayFunctions::zip),
          byLeniency(
              lenient ->
                  function(
                          "range(from?, to, step?)",
                          "Lists the whole numbers in a range. The end is left out.")
                      .example("range(1, 7, 2)", "[1, 3, 5]")
                      .asMany(ANY, 1, bounds -> range(bounds, lenient))));

  private ArrayFunctions() {}

  /** An error among the elements becomes the result, so that its message is not taken for data. */
  private static Object join(@Nullable Object[] elements, String separator, boolean lenient) {
    var joined = new StringJoiner(separator);
    for (Object element : elements) {
      if (element instanceof CellError && !lenient) {
        return element;
      } else if (element != null) {
        ValueLimits.checkText(joined.add(Values.text(element)).length());
      }
    }
    return joined.toString();
  }

  private static Object reverse(@Nullable Object[] elements) {
    @Nullable Object[] reversed = elements.clone();
    ArrayUtils.reverse(reversed);
    return reversed;
  }

  private static Object sort(@Nullable Object[] elements) {
    Object[] sorted = Arrays.stream(elements).filter(Objects::nonNull).toArray();
    for (Object element : sorted) {
      if (!(element instanceof Comparable) || element.getClass() != sorted[0].getClass()) {
        return new CellError(
            "sort needs all strings, all whole numbers, all decimals, all booleans or all dates");
      }
    }
    Arrays.sort(sorted);
    return Arrays.copyOf(sorted, elements.length);
  }

  private static Number sum(@Nullable Object[] elements, boolean lenient) {
    double sum = 0;
    boolean large = false;
    boolean whole = true;
    for (Object element : elements) {
      if (element instanceof Number number) {
        sum += number.doubleValue();
        large |= WholeNumbers.isLarge(sum) || WholeNumbers.isLarge(number.doubleValue());
        whole &= number instanceof Long;
      }
    }
    if (lenient || !large || !whole) {
      return sum;
    }
    return WholeNumbers.result(
        Arrays.stream(elements)
            .map(element -> BigInteger.valueOf(element instanceof Long term ? term : 0))
            .reduce(BigInteger.ZERO, BigInteger::add));
  }

  private static Object zip(List<Object[]> arrays) {
    int shortest = arrays.stream().mapToInt(array -> array.length).min().orElseThrow();
    var tuples = new ArrayBuilder();
    IntStream.range(0, shortest)
        .forEach(i -> tuples.add(arrays.stream().map(array -> array[i]).toArray()));
    return tuples.toArray();
  }

  private static Object range(List<Object> arguments, boolean lenient) {
    var bounds = new ArrayList<Integer>();
    for (Object argument : arguments) {
      for (String part : Values.text(argument).split(",", -1)) {
        Number bound = Numbers.parse(part.trim(), lenient);
        if (bound == null || bound.doubleValue() != bound.intValue() || bounds.size() == 3) {
          return NOT_A_RANGE;
        }
        bounds.add(bound.intValue());
      }
    }
    long from = bounds.size() == 1 ? 0 : bounds.get(0);
    long to = bounds.get(bounds.size() == 1 ? 0 : 1);
    long step = bounds.size() == 3 ? bounds.get(2) : 1;
    long count = step == 0 ? 0 : Math.max(0, -Math.floorDiv(from - to, step));
    ValueLimits.checkArray(count);
    return LongStream.range(0, count).mapToObj(i -> from + i * step).toArray();
  }
}
