package dev.irefine.expressions.grel;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.expressions.grel.value.ArrayBuilder;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Interruption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Compiles the controls that repeat. An error in a body is one element of the result. */
final class Loops {
  private Loops() {}

  static CompiledNode forEach(CompiledNode input, int slot, CompiledNode body) {
    return frame -> {
      Object source = input.run(frame);
      @Nullable Object[] elements = members(source);
      if (elements == null) {
        return notAnArray("forEach", source);
      }
      var results = new ArrayBuilder();
      for (Object element : elements) {
        results.add(runBody(frame, slot, element, body));
      }
      return results.toArray();
    };
  }

  /** Over a JSON object, the index is each member's name. */
  static CompiledNode forEachIndex(CompiledNode input, int indexSlot, int slot, CompiledNode body) {
    return frame -> {
      Object source = input.run(frame);
      @Nullable Object[] elements = members(source);
      if (elements == null) {
        return notAnArray("forEachIndex", source);
      }
      Iterator<String> names = source instanceof ObjectNode json ? json.fieldNames() : null;
      var results = new ArrayBuilder();
      for (int i = 0; i < elements.length; i++) {
        frame.bind(indexSlot, names == null ? Long.valueOf(i) : names.next());
        results.add(runBody(frame, slot, elements[i], body));
      }
      return results.toArray();
    };
  }

  static CompiledNode filter(CompiledNode input, int slot, CompiledNode test) {
    return frame -> {
      Object source = input.run(frame);
      @Nullable Object[] elements = Values.array(source);
      if (elements == null) {
        return notAnArray("filter", source);
      }
      var kept = new ArrayList<@Nullable Object>();
      for (Object element : elements) {
        if (runBody(frame, slot, element, test) instanceof Boolean keep && keep) {
          kept.add(element);
        }
      }
      return kept.toArray();
    };
  }

  /** Counts in whole numbers if the start and the step are whole, whatever their types. */
  static CompiledNode forRange(
      CompiledNode from, CompiledNode to, CompiledNode step, int slot, CompiledNode body) {
    return frame -> {
      @Nullable Object[] bounds = {from.run(frame), to.run(frame), step.run(frame)};
      if (!(bounds[0] instanceof Number start
          && bounds[1] instanceof Number end
          && bounds[2] instanceof Number stride
          && stride.doubleValue() != 0)) {
        return Arrays.stream(bounds)
            .filter(CellError.class::isInstance)
            .findFirst()
            .orElse(new CellError("forRange needs three numbers, and a step that is not 0"));
      }
      boolean whole = isWhole(start) && isWhole(stride);
      double direction = Math.signum(stride.doubleValue());
      var results = new ArrayBuilder();
      Number at = whole ? (Number) start.longValue() : (Number) start.doubleValue();
      while (direction * at.doubleValue() < direction * end.doubleValue()) {

        results.add(runBody(frame, slot, at, body));
        at =
            whole
                ? (Number) (at.longValue() + stride.longValue())
                : (Number) (at.doubleValue() + stride.doubleValue());
      }
      return results.toArray();
    };
  }

  private static @Nullable Object runBody(
      Frame frame, int slot, @Nullable Object element, CompiledNode body) {
    Interruption.check();
    frame.bind(slot, element);
    return body.run(frame);
  }

  /** As in OpenRefine, the values of a JSON object stay JSON. */
  private static @Nullable Object @Nullable [] members(@Nullable Object source) {
    return source instanceof ObjectNode json ? json.valueStream().toArray() : Values.array(source);
  }

  private static boolean isWhole(Number number) {
    return number.doubleValue() == Math.rint(number.doubleValue());
  }

  private static Object notAnArray(String control, @Nullable Object source) {
    return source instanceof CellError error
        ? error
        : new CellError(control + " needs an array, not " + Values.kind(source));
  }
}
