package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the controls that branch or test, such as {@code if} and {@code isBlank}. {@link Loops}
 * compiles those that loop.
 */
final class Controls {
  private Controls() {}

  static CompiledNode compile(Node.Controlled node, CompiledNode[] arguments) {
    CompiledNode input = arguments[0];
    return switch (node.control()) {
      case IF -> choice(input, arguments[1], arguments[2]);
      case WITH -> with(input, slot(node, 1), arguments[2]);
      case FOR_NON_BLANK -> forNonBlank(input, slot(node, 1), arguments[2], arguments[3]);
      case FOR_EACH -> Loops.forEach(input, slot(node, 1), arguments[2]);
      case FOR_EACH_INDEX -> Loops.forEachIndex(input, slot(node, 1), slot(node, 2), arguments[3]);
      case FOR_RANGE ->
          Loops.forRange(input, arguments[1], arguments[2], slot(node, 3), arguments[4]);
      case FILTER -> Loops.filter(input, slot(node, 1), arguments[2]);
      case IS_NULL -> frame -> input.run(frame) == null;
      case IS_NOT_NULL -> frame -> input.run(frame) != null;
      case IS_EMPTY_STRING -> frame -> "".equals(input.run(frame));
      case IS_BLANK -> frame -> !Cells.hasData(input.run(frame));
      case IS_NON_BLANK -> frame -> Cells.hasData(input.run(frame));
      case IS_NUMERIC -> frame -> isNumeric(input.run(frame));
      case IS_ERROR -> frame -> input.run(frame) instanceof CellError;
    };
  }

  private static int slot(Node.Controlled node, int position) {
    return ((Node.Local) node.arguments().get(position)).slot();
  }

  private static CompiledNode choice(CompiledNode test, CompiledNode then, CompiledNode otherwise) {
    return frame -> {
      Object outcome = test.run(frame);
      return outcome instanceof CellError
          ? outcome
          : (Values.isTrue(outcome) ? then : otherwise).run(frame);
    };
  }

  private static CompiledNode with(CompiledNode input, int slot, CompiledNode body) {
    return frame -> {
      frame.bind(slot, input.run(frame));
      return body.run(frame);
    };
  }

  private static CompiledNode forNonBlank(
      CompiledNode input, int slot, CompiledNode body, CompiledNode otherwise) {
    return frame -> {
      Object value = input.run(frame);
      frame.bind(slot, value);
      return (Cells.hasData(value) ? body : otherwise).run(frame);
    };
  }

  /** Null gives an error, as in OpenRefine. Recipes rely on that to leave blank cells unchanged. */
  private static Object isNumeric(@Nullable Object value) {
    if (value == null) {
      return new CellError("isNumeric expects a value, not null");
    }
    return value instanceof Number || StringUtils.isNumeric(Values.text(value));
  }
}
