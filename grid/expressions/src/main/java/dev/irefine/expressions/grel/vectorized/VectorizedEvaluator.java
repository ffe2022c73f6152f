package dev.irefine.expressions.grel.vectorized;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import dev.irefine.expressions.grel.syntax.Control;
import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Operator;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Evaluates an expression on whole vectors, if every part of it has a kernel. The parts are {@code
 * value}, other cells' values, strings, the {@link TextMethods}, {@code +}, {@code ==}, {@code !=},
 * {@code isBlank}, {@code isNonBlank} and {@code if}.
 *
 * @param value the cells that {@code value} reads
 * @param columns the cells of other columns, by name
 */
public record VectorizedEvaluator(Vector value, Map<String, Vector> columns) {
  /** Each part may hold a copy of a column, so this bounds the memory of an evaluation. */
  private static final int MAX_NODES = 40;

  /**
   * The result in each row, which is text that is not empty, or a boolean. It is null in the rows
   * that are undecided, which the caller must evaluate one by one.
   *
   * @return empty if a part of the expression has no kernel. Then no kernel has run
   */
  public Optional<Vector> evaluate(Node expression) {
    if (Iterables.size(Traverser.forTree(Node::children).breadthFirst(expression)) > MAX_NODES) {
      return Optional.empty();
    }
    return text(expression)
        .map(texts -> texts.get().toVector())
        .or(() -> truth(expression).map(truths -> truths.get().toVector(value.size())));
  }

  /** The rows in which two vectors have the same text. None, if either may hold another type. */
  public static BitSet rowsOfEqualText(Vector one, Vector other) {
    return one instanceof ConstantVector constant && constant.whole() == null
        ? new BitSet()
        : TextSlices.ofAnySize(one).rowsEqualTo(TextSlices.ofAnySize(other));
  }

  private Optional<Supplier<TextSlices>> text(Node node) {
    String literal = node.literalText();
    if (literal != null && !literal.isEmpty()) {
      return Optional.of(() -> TextSlices.repeating(literal, value.size()));
    } else if (node.equals(new Node.Global("value"))) {
      return Optional.of(() -> TextSlices.of(value));
    } else if (node instanceof Node.Chain chain) {
      return chain(chain.subject(), chain.links());
    } else if (node instanceof Node.Operation sum
        && sum.operators().stream().allMatch(Operator.ADD::equals)) {
      return texts(sum.operands(), TextSlices::concatenate);
    } else if (node instanceof Node.Controlled choice && choice.control() == Control.IF) {
      List<Node> parts = choice.arguments();
      return truth(parts.get(0))
          .flatMap(
              condition ->
                  texts(
                      parts.subList(1, 3),
                      both -> TextSlices.choose(condition.get(), both.get(0), both.get(1))));
    }
    return Optional.empty();
  }

  private Optional<Supplier<Truths>> truth(Node node) {
    if (node instanceof Node.Operation comparison && comparison.operators().size() == 1) {
      List<Node> sides = comparison.operands();
      return switch (comparison.operators().get(0)) {
        case EQUAL -> texts(sides, both -> Truths.equal(both.get(0), both.get(1)));
        case NOT_EQUAL -> texts(sides, both -> Truths.equal(both.get(0), both.get(1)).not());
        default -> Optional.empty();
      };
    } else if (node instanceof Node.Controlled test) {
      return switch (test.control()) {
        case IS_BLANK -> texts(test.arguments(), only -> Truths.of(only.get(0), text -> false));
        case IS_NON_BLANK -> texts(test.arguments(), only -> Truths.of(only.get(0), text -> true));
        default -> Optional.empty();
      };
    } else if (node instanceof Node.Chain chain) {
      int last = chain.links().size() - 1;
      return TextMethods.test(chain.links().get(last))
          .flatMap(
              test ->
                  chain(chain.subject(), chain.links().subList(0, last))
                      .map(texts -> () -> Truths.of(texts.get(), test)));
    }
    return Optional.empty();
  }

  private Optional<Supplier<TextSlices>> chain(Node subject, List<Link> links) {
    if (subject instanceof Node.Column column
        && !links.isEmpty()
        && links.get(0) instanceof Node.Field field
        && field.name().equals("value")) {
      return Optional.ofNullable(columns.get(column.field().name()))
          .flatMap(cells -> apply(() -> TextSlices.of(cells), links.subList(1, links.size())));
    }
    return text(subject).flatMap(texts -> apply(texts, links));
  }

  private static Optional<Supplier<TextSlices>> apply(
      Supplier<TextSlices> subject, List<Link> links) {
    return TextMethods.chain(links).map(kernels -> () -> kernels.apply(subject.get()));
  }

  /** Combines some parts, if each is text that has kernels. */
  private <R> Optional<Supplier<R>> texts(List<Node> nodes, Function<List<TextSlices>, R> combine) {
    List<Supplier<TextSlices>> parts = nodes.stream().flatMap(node -> text(node).stream()).toList();
    return parts.size() == nodes.size()
        ? Optional.of(() -> combine.apply(parts.stream().map(Supplier::get).toList()))
        : Optional.empty();
  }
}
