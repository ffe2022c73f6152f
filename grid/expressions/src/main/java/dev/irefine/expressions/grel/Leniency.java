package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Node.Field;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Node.Method;
import dev.irefine.expressions.grel.syntax.Operator;
import java.util.List;
import java.util.Set;

/**
 * Finds whether an expression may give different results in a lenient step, which reproduces
 * OpenRefine's wrong answers too.
 */
final class Leniency {
  private static final Set<Operator> EQUALITIES = Set.of(Operator.EQUAL, Operator.NOT_EQUAL);

  private Leniency() {}

  static boolean matters(Node node) {
    return mattersAt(node) || node.children().stream().anyMatch(Leniency::matters);
  }

  private static boolean mattersAt(Node node) {
    if (node instanceof Node.Operation operation) {
      return !operation.joinsText() && !isEqualityWithNoNumber(operation);
    } else if (node instanceof Node.Chain chain) {
      return chain.links().stream().anyMatch(link -> mattersAt(link, chain));
    }
    return node instanceof Node.BareCall call
        && FunctionLibrary.get(call.function()).dependsOnLeniency().test(0);
  }

  private static boolean mattersAt(Link link, Node.Chain chain) {
    if (!(link instanceof Method call)) {
      return ExpressionChecks.namesFunction((Field) link);
    }
    List<Node> arguments = call.arguments();
    return switch (call.function()) {
      case "join" -> mayHoldErrors(chain);
      case "slice", "substring" ->
          arguments.isEmpty()
              || arguments.size() > 2
              || !arguments.stream().allMatch(Leniency::isNumber);
      case "facetCount" -> {
        String inner = arguments.isEmpty() ? null : arguments.get(0).literalText();
        yield inner == null
            || Expression.tryParse(inner).filter(Expression::dependsOnLeniency).isPresent();
      }
      default ->
          FunctionLibrary.get(call.function()).dependsOnLeniency().test(arguments.size() + 1);
    };
  }

  private static boolean isEqualityWithNoNumber(Node.Operation operation) {
    return operation.operators().size() == 1
        && EQUALITIES.containsAll(operation.operators())
        && operation.operands().stream()
            .anyMatch(node -> node instanceof Node.Literal && !isNumber(node));
  }

  private static boolean isNumber(Node node) {
    return node instanceof Node.Literal literal && literal.value() instanceof Number;
  }

  /** Only a loop, or the cells of other rows, can put an error into an array. */
  private static boolean mayHoldErrors(Node node) {
    return node instanceof Node.Controlled
        || node instanceof Node.Local
        || (node instanceof Node.Global global && !global.name().equals("value"))
        || (node instanceof Node.Chain chain
            && chain.links().stream()
                .anyMatch(link -> link instanceof Method call && call.function().equals("cross")))
        || node.children().stream().anyMatch(Leniency::mayHoldErrors);
  }
}
