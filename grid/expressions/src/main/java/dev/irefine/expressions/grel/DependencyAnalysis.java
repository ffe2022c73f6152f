package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.Dependencies.Lookup;
import dev.irefine.expressions.grel.date.DatePattern;
import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Node.Method;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the {@link Dependencies} of a syntax tree. */
final class DependencyAnalysis {
  private final Set<Aspect> aspects = EnumSet.noneOf(Aspect.class);
  private final Set<String> columns = new LinkedHashSet<>();
  private final Set<String> parameters = new LinkedHashSet<>();
  private final Set<Lookup> lookups = new LinkedHashSet<>();
  private final Set<String> plugins = new LinkedHashSet<>();

  private DependencyAnalysis() {}

  static Dependencies of(Node root) {
    var analysis = new DependencyAnalysis();
    analysis.visit(root);
    return new Dependencies(
        Collections.unmodifiableSet(analysis.aspects),
        List.copyOf(analysis.columns),
        List.copyOf(analysis.parameters),
        List.copyOf(analysis.lookups),
        List.copyOf(analysis.plugins));
  }

  /** Whether it calls {@code toDate()} with no options, on anything but a literal. */
  static boolean infersDateOrder(Node node) {
    return (node instanceof Node.Chain chain
            && chain.links().lastIndexOf(new Method("toDate", List.of()))
                >= (chain.subject() instanceof Node.Literal ? 1 : 0))
        || node.children().stream().anyMatch(DependencyAnalysis::infersDateOrder);
  }

  private void visit(Node node) {
    if (node instanceof Node.Global global) {
      aspects.addAll(Variables.named(global.name()).reads());
    } else if (node instanceof Node.Column column) {
      columns.add(column.field().name());
    } else if (node instanceof Node.Parameter parameter) {
      parameters.add(parameter.field().name());
    } else if (node instanceof Node.BareCall call) {
      call(call.function(), List.of());
    } else if (node instanceof Node.Chain chain) {
      visit(chain.subject());
      for (Link link : chain.links()) {
        if (link instanceof Method method) {
          method.arguments().forEach(this::visit);
          call(method.function(), method.arguments());
        }
      }
    } else {
      node.children().forEach(this::visit);
    }
  }

  /** Records what a function call reads, given its arguments after the first. */
  private void call(String function, List<Node> arguments) {
    FunctionLibrary.FUNCTIONS.pluginOf(function).ifPresent(plugins::add);
    switch (function) {
      case "now" -> aspects.add(Aspect.NOW);
      case "random", "randomNumber" -> Collections.addAll(aspects, Aspect.RANDOM, Aspect.ROW_INDEX);
      case "facetCount" -> facetCount(arguments);
      case "cross" -> cross(arguments);
      case "toDate" -> {
        if (arguments.stream().anyMatch(DependencyAnalysis::mayHaveShortYear)) {
          aspects.add(Aspect.NOW);
        }
      }
      default -> {}
    }
  }

  private static boolean mayHaveShortYear(Node format) {
    if (format instanceof Node.Global global) {
      return !global.name().equals("true") && !global.name().equals("false");
    }
    String pattern = format.literalText();
    return pattern == null || DatePattern.hasShortYear(pattern);
  }

  private void facetCount(List<Node> arguments) {
    if (arguments.size() != 2) {
      return;
    }
    String expression = arguments.get(0).literalText();
    String column = arguments.get(1).literalText();
    if (expression == null || column == null) {
      // The inner expression is unknown, so it may read anything. It cannot be Python, which is
      // refused unless it is a literal.
      aspects.addAll(EnumSet.complementOf(EnumSet.of(Aspect.OWN_CELL, Aspect.PYTHON)));
      return;
    }
    columns.add(column);
    Expression.tryParse(expression).map(Expression::dependencies).ifPresent(this::include);
    lookups.add(new Dependencies.FacetCount(expression, column));
  }

  /** The inner expression's own cell is the facet's column, which is already listed. */
  private void include(Dependencies inner) {
    inner.aspects().stream().filter(aspect -> aspect != Aspect.OWN_CELL).forEach(aspects::add);
    columns.addAll(inner.columns());
    parameters.addAll(inner.parameters());
    lookups.addAll(inner.lookups());
    plugins.addAll(inner.plugins());
  }

  private void cross(List<Node> arguments) {
    String project = arguments.isEmpty() ? "" : arguments.get(0).literalText();
    String column = arguments.size() < 2 ? "" : arguments.get(1).literalText();
    if (project == null || column == null) {
      Collections.addAll(aspects, Aspect.COMPUTED_LOOKUP, Aspect.ALL_COLUMNS);
    } else {
      lookups.add(new Dependencies.Cross(project, column));
    }
    if (project == null || project.isEmpty()) {
      // The rows found are this grid's, and anything may be read from them.
      Collections.addAll(aspects, Aspect.ALL_COLUMNS, Aspect.STARRED, Aspect.FLAGGED);
      // A computed project may be another, so this one need not have the column.
      if (project != null && column != null && !column.isEmpty()) {
        columns.add(column);
      }
    }
  }
}
