package dev.irefine.grid.grel;

import dev.irefine.grid.grel.syntax.Node;
import dev.irefine.grid.grel.syntax.Operator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds habits from other languages, which GREL accepts and answers with null or false. */
final class Slips {
  /** Declared around an expression by {@link Expression#ofPair}. */
  private static final Set<String> PAIR = Set.of("value1", "value2");

  private Slips() {}

  static List<String> in(Node root) {
    return within(root).distinct().toList();
  }

  private static Stream<String> within(Node node) {
    return Stream.concat(at(node), node.children().stream().flatMap(Slips::within));
  }

  private static Stream<String> at(Node node) {
    Stream.Builder<String> found = Stream.builder();
    if (node instanceof Node.Global global
        && !Variables.exists(global.name())
        && !PAIR.contains(global.name())) {
      found.add(
          "%1$s is no variable, so it is null. Write cells.%1$s.value for a column, or \"%1$s\" for text."
              .formatted(global.name()));
    } else if (node instanceof Node.Operation operation) {
      if (operation.operators().contains(Operator.SINGLE_EQUALS)) {
        found.add("A single = gives null. Compare with ==.");
      }
      if (operation.operands().stream().anyMatch(Node.Column.class::isInstance)
          && operation.operands().stream().noneMatch(Slips::isNull)) {
        found.add("An operator was given a whole cell. Add .value, as in cells.city.value.");
      }
    }
    return found.build();
  }

  private static boolean isNull(Node node) {
    return node instanceof Node.Literal literal && literal.value() == null;
  }
}
