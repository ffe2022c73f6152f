package dev.irefine.expressions.grel.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression. Runs of operators and of method calls are flat lists, so a tree is only as deep as
 * its brackets, which the parser limits, and recursion over it is safe.
 */
public sealed interface Node {
  /** A string, long, double, {@code Pattern} or null. */
  record Literal(@Nullable Object value, SourceRange span) implements Node {}

  /** A variable that a control declares. Its slot is the number of variables around it. */
  record Local(int slot) implements Node {}

  /** Any other variable, or a well-known field of one, such as {@code row.starred}. */
  record Global(String name) implements Node {}

  /** The cell in a named column: {@code cells.name}, however it was spelt. */
  record Column(Field field) implements Node {}

  /** {@code params.name}. */
  record Parameter(Field field) implements Node {}

  record ArrayOf(List<Node> elements) implements Node {}

  /** A call without arguments. Any other call is a {@link Method} of its first argument. */
  record BareCall(String function) implements Node {}

  /** The arguments that declare variables are {@link Local}s. */
  record Controlled(Control control, List<Node> arguments) implements Node {}

  record Chain(Node subject, List<Link> links) implements Node {}

  /** Operands of one precedence, with an operator between each two. */
  record Operation(List<Node> operands, List<Operator> operators) implements Node {
    /** Whether every operator is a plus that joins text, since a string comes first or second. */
    public boolean joinsText() {
      return operators.stream().allMatch(Operator.ADD::equals)
          && operands.stream().limit(2).anyMatch(node -> node.literalText() != null);
    }
  }

  /** One step of a {@link Chain}. */
  sealed interface Link {}

  /**
   * {@code .name} or {@code ["name"]}.
   *
   * @param span the dot and the name if it is {@code dotted}, or else the string literal
   */
  record Field(String name, SourceRange span, boolean dotted) implements Link {}

  /** Indexing is the method {@code get}. */
  record Method(String function, List<Node> arguments) implements Link {}

  /** The expressions directly inside this one, in source order. */
  default List<Node> children() {
    if (this instanceof ArrayOf array) {
      return array.elements();
    } else if (this instanceof Controlled controlled) {
      return controlled.arguments();
    } else if (this instanceof Operation operation) {
      return operation.operands();
    } else if (this instanceof Chain chain) {
      var children = new ArrayList<>(List.of(chain.subject()));
      for (Link link : chain.links()) {
        if (link instanceof Method method) {
          children.addAll(method.arguments());
        }
      }
      return children;
    }
    return List.of();
  }

  /** The text of a string literal, or null for any other node. */
  default @Nullable String literalText() {
    return this instanceof Literal literal && literal.value() instanceof String text ? text : null;
  }
}
