package dev.irefine.expressions.grel.function;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parts of strings and arrays. A negative position counts from the end. */
public final class Indexing {
  private static final CellError NOT_A_POSITION =
      new CellError("A position must be a number. Convert text first, with toNumber()");

  private Indexing() {}

  /** {@code get(input, from, to?)}, which is also what square brackets mean. */
  static @Nullable Object get(@Nullable Object[] arguments) {
    Object input = arguments[0];
    Object to = arguments.length > 2 ? arguments[2] : null;
    if (input == null || !(arguments[1] instanceof Number from)) {
      return arguments[1] instanceof String name ? Values.field(input, name) : null;
    }
    if (to == null) {
      return element(input, from);
    }
    Object part = range(input, Values.list(input), from, to);
    return part instanceof Object[] elements && elements.length == 0 ? null : part;
  }

  /** {@code slice(input, from, to?)}. Unless lenient, a position that is no number is an error. */
  static FunctionBody slicing(FunctionContext context, int count) {
    boolean lenient = context.lenient();
    return arguments -> {
      Object part = slice(arguments);
      return part != null || lenient || Arrays.asList(arguments).contains(null)
          ? part
          : NOT_A_POSITION;
    };
  }

  /** As in OpenRefine, the elements of JSON stay JSON. */
  private static @Nullable Object slice(@Nullable Object[] arguments) {
    Object input = arguments[0];
    Object to = arguments.length > 2 ? arguments[2] : null;
    if (input == null || !(arguments[1] instanceof Number from)) {
      return null;
    }
    List<? extends @Nullable Object> elements =
        input instanceof ArrayNode json ? json.valueStream().toList() : Values.list(input);
    return range(input, elements, from, to == null ? Integer.MAX_VALUE : to);
  }

  private static @Nullable Object range(
      Object input, @Nullable List<? extends @Nullable Object> elements, Number from, Object to) {
    if (!(to instanceof Number until)) {
      return null;
    } else if (elements != null) {
      int start = position(from, elements.size());
      return elements.subList(start, Math.max(start, position(until, elements.size()))).toArray();
    }
    String text = Values.text(input);
    int start = position(from, text.length());
    return text.substring(start, Math.max(start, position(until, text.length())));
  }

  private static @Nullable Object element(Object input, Number index) {
    if (input instanceof ArrayNode json) {
      return Values.fromJson(json.get(position(index, json.size())));
    }
    List<? extends @Nullable Object> elements = Values.list(input);
    if (elements != null) {
      int at = position(index, elements.size());
      return at < elements.size() ? elements.get(at) : beyond(index, "array", elements.size());
    }
    String text = Values.text(input);
    int at = position(index, text.length());
    return at < text.length() ? text.substring(at, at + 1) : beyond(index, "text", text.length());
  }

  /** A negative index counts from the end. The result is from zero to the length. */
  public static int position(Number index, int length) {
    long at = index.longValue();
    return (int) Math.min(length, Math.max(0, at < 0 ? length + at : at));
  }

  private static CellError beyond(Number index, String what, int length) {
    return new CellError(
        "There is nothing at " + index + ": the " + what + " has length " + length);
  }
}
