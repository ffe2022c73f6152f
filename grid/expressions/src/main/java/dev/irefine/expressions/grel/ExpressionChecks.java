package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.FormatConflict;
import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Control;
import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Node.Field;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Node.Method;
import dev.irefine.expressions.grel.syntax.Operator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds mistakes that parse but cannot do what was meant. OpenRefine silently evaluates them to
 * null or false.
 */
final class ExpressionChecks {
  /** Declared around an expression by {@link Expression#ofPair}. */
  private static final Set<String> PAIR = Set.of("value1", "value2");

  private static final Set<String> VARIABLES_WITH_FIELDS =
      Set.of("cell", "cells", "row", "row.record");
  private static final Set<String> FUNCTIONS_WITH_FIELDS = Set.of("parseJson", "parseUri", "cross");
  private static final Set<String> FIELDS_OF_A_CELL = Set.of("value", "recon", "errorMessage");

  private final Set<String> found = new LinkedHashSet<>();
  private boolean localsMayHaveFields;

  private ExpressionChecks() {}

  /** The cause and the remedy of each mistake, worded as a refusal's reason. */
  static List<String> in(Node root, String textAfter) {
    var checks = new ExpressionChecks();
    if (!textAfter.matches("[)\\]}\\s]*")) {
      checks.found.add(
          "it is complete before %s. Check the brackets. Conditions are joined as in and(a, b)."
              .formatted(StringUtils.abbreviate(textAfter.replaceAll("\\s+", " "), "…", 60)));
    }
    checks.localsMayHaveFields = checks.mayHaveFields(root);
    checks.visit(root);
    return List.copyOf(checks.found);
  }

  static boolean namesFunction(Field field) {
    return field.dotted() && FunctionLibrary.names().contains(field.name());
  }

  /** The remedy for a function's name that is used as a field. */
  static String missingBrackets(String function) {
    return "%1$s is a function, and needs its brackets. Write %1$s()".formatted(function);
  }

  private void visit(Node node) {
    if (node instanceof Node.Global global
        && !Variables.exists(global.name())
        && !PAIR.contains(global.name())) {
      found.add(
          "%1$s is no variable. Write cells.%1$s.value for a column, or \"%1$s\" for text."
              .formatted(global.name()));
    } else if (node instanceof Node.Operation operation) {
      checkOperators(operation);
    } else if (node instanceof Node.Chain chain) {
      checkLinks(chain);
    }
    node.children().forEach(this::visit);
  }

  private void checkOperators(Node.Operation operation) {
    List<Node> operands = operation.operands();
    if (operation.operators().contains(Operator.SINGLE_EQUALS)) {
      found.add("a single = compares nothing. Compare with ==.");
    }
    if (operands.stream().anyMatch(ExpressionChecks::isCell)
        && operands.stream().noneMatch(ExpressionChecks::isNull)
        && !operation.joinsText()) {
      found.add("an operator is given a whole cell. Add .value, as in cells.city.value.");
    }
  }

  private void checkLinks(Node.Chain chain) {
    boolean onCell = isCell(chain.subject());
    boolean hasFields = mayHaveFields(chain.subject());
    for (Link link : chain.links()) {
      if (link instanceof Method method) {
        hasFields |= mayHaveFields(method);
        checkFormats(method);
        checkCountedExpression(method);
      } else if (link instanceof Field field) {
        if (onCell ? !FIELDS_OF_A_CELL.contains(field.name()) : !hasFields) {
          found.add(noSuchField(field.name(), onCell));
          return;
        }
        hasFields = !(onCell && field.name().equals("value"));
      }
      onCell = false;
    }
  }

  private static String noSuchField(String name, boolean onCell) {
    if (FunctionLibrary.names().contains(name)) {
      return missingBrackets(name) + (onCell ? ", after .value." : ".");
    } else if (onCell) {
      return "a cell has no field \"%s\". It has value, recon and errorMessage.".formatted(name);
    }
    return Control.named(name)
        .map(control -> name + " cannot follow a dot. Write " + control.signature() + ".")
        .orElse(
            "a plain value has no field \"%s\". Add parseJson() before it if the text is JSON, or start from cell, as in cell.recon."
                .formatted(name));
  }

  private void checkCountedExpression(Method call) {
    if (call.function().equals("facetCount") && !call.arguments().isEmpty()) {
      Optional.ofNullable(call.arguments().get(0).literalText())
          .flatMap(Expression::tryParse)
          .ifPresent(counted -> found.addAll(counted.defects()));
    }
  }

  private void checkFormats(Method call) {
    if (!call.function().equals("toDate") || call.arguments().isEmpty()) {
      return;
    }
    Node first = call.arguments().get(0);
    DateOrder order =
        first.equals(new Node.Global("true"))
            ? DateOrder.MONTH_FIRST
            : first.equals(new Node.Global("false")) ? DateOrder.DAY_FIRST : DateOrder.UNKNOWN;
    var formats = new ArrayList<String>();
    call.arguments().stream().map(Node::literalText).filter(Objects::nonNull).forEach(formats::add);
    FormatConflict.among(order, formats).ifPresent(conflict -> found.add(conflict + "."));
  }

  /** False only if no part of the node can give JSON, a cell or a row. */
  private boolean mayHaveFields(Node node) {
    if (node instanceof Node.Global global) {
      return VARIABLES_WITH_FIELDS.contains(global.name());
    } else if (node instanceof Node.Chain chain) {
      boolean isValue =
          isCell(chain.subject())
              && chain.links().get(0) instanceof Field field
              && field.name().equals("value");
      return (!isValue && mayHaveFields(chain.subject()))
          || chain.links().stream()
              .anyMatch(link -> link instanceof Method method && mayHaveFields(method));
    }
    return node instanceof Node.Column
        || (node instanceof Node.Local && localsMayHaveFields)
        || node.children().stream().anyMatch(this::mayHaveFields);
  }

  private boolean mayHaveFields(Method call) {
    return FUNCTIONS_WITH_FIELDS.contains(call.function())
        || call.arguments().stream().anyMatch(this::mayHaveFields);
  }

  private static boolean isCell(Node node) {
    return node instanceof Node.Column || node.equals(new Node.Global("cell"));
  }

  private static boolean isNull(Node node) {
    return node instanceof Node.Literal literal && literal.value() == null;
  }
}
