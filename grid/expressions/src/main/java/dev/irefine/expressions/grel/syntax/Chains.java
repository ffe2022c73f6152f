package dev.irefine.expressions.grel.syntax;

import dev.irefine.expressions.grel.syntax.Node.Chain;
import dev.irefine.expressions.grel.syntax.Node.Column;
import dev.irefine.expressions.grel.syntax.Node.Field;
import dev.irefine.expressions.grel.syntax.Node.Global;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Node.Literal;
import dev.irefine.expressions.grel.syntax.Node.Method;
import dev.irefine.expressions.grel.syntax.Node.Parameter;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds chains of field accesses and calls in a normal form, so that later passes see {@code
 * cells.a}, {@code cells["a"]} and {@code row.cells.a} as the same kind of node.
 */
final class Chains {
  /** Fields of variables, and the narrower variables that they amount to. */
  private static final Map<String, String> SHORTCUTS =
      Map.of(
          "cell.value", "value",
          "row.cells", "cells",
          "row.index", "rowIndex",
          "row.columnNames", "row.columnNames",
          "row.starred", "row.starred",
          "row.flagged", "row.flagged",
          "row.record", "row.record");

  private Chains() {}

  static Link call(String function, List<Node> arguments) {
    if (function.equals("get")
        && arguments.size() == 1
        && arguments.get(0) instanceof Literal literal
        && literal.value() instanceof String name) {
      return new Field(name, literal.span(), /* dotted= */ false);
    }
    return new Method(function, List.copyOf(arguments));
  }

  static Node of(Node subject, List<Link> links) {
    Node head = subject;
    var rest = new ArrayDeque<Link>();
    if (subject instanceof Chain inner) {
      head = inner.subject();
      rest.addAll(inner.links());
    }
    rest.addAll(links);
    while (head instanceof Global global && rest.peek() instanceof Field field) {
      Node narrower = narrow(global, field);
      if (narrower == null) {
        break;
      }
      head = narrower;
      rest.pop();
    }
    return rest.isEmpty() ? head : new Chain(head, List.copyOf(rest));
  }

  private static @Nullable Node narrow(Global global, Field field) {
    if (global.name().equals("cells")) {
      return new Column(field);
    } else if (global.name().equals("params")) {
      return new Parameter(field);
    }
    String shortcut = SHORTCUTS.get(global.name() + "." + field.name());
    return shortcut == null ? null : new Global(shortcut);
  }
}
