package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Node.Field;
import dev.irefine.expressions.grel.syntax.Node.Link;
import dev.irefine.expressions.grel.syntax.Node.Literal;
import dev.irefine.expressions.grel.syntax.Node.Method;
import dev.irefine.expressions.grel.syntax.Parser;
import dev.irefine.expressions.grel.syntax.SourceRange;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Rewrites the column references in source text, and leaves every other character alone. */
final class ColumnRenamer {
  private final String code;
  private final Map<String, String> names;
  private final Map<SourceRange, String> edits =
      new TreeMap<>(Comparator.comparingInt(SourceRange::start));

  private ColumnRenamer(String code, Map<String, String> names) {
    this.code = code;
    this.names = names;
  }

  static String apply(String code, Node root, Map<String, String> names) {
    var renamer = new ColumnRenamer(code, names);
    renamer.visit(root);
    var renamed = new StringBuilder();
    int copied = 0;
    for (Map.Entry<SourceRange, String> edit : renamer.edits.entrySet()) {
      renamed.append(code, copied, edit.getKey().start()).append(edit.getValue());
      copied = edit.getKey().end();
    }
    return renamed.append(code, copied, code.length()).toString();
  }

  private void visit(Node node) {
    if (node instanceof Node.Column column) {
      column(column.field());
    } else if (node instanceof Node.Chain chain) {
      for (Link link : chain.links()) {
        if (link instanceof Method method && method.function().equals("facetCount")) {
          facetCount(method.arguments());
        }
      }
    }
    node.children().forEach(this::visit);
  }

  private void column(Field field) {
    String name = names.getOrDefault(field.name(), field.name());
    SourceRange span = field.span();
    if (!field.dotted()) {
      requote(span, field.name(), name);
    } else if (Parser.isName(name)) {
      edits.put(new SourceRange(span.end() - field.name().length(), span.end()), name);
    } else {
      edits.put(span, "[" + GrelLiterals.string(name) + "]");
    }
  }

  private void facetCount(List<Node> arguments) {
    if (arguments.size() != 2) {
      return;
    }
    if (arguments.get(0) instanceof Literal literal && literal.value() instanceof String inner) {
      Expression.tryParse(inner)
          .ifPresent(parsed -> requote(literal.span(), inner, parsed.rename(names).source()));
    }
    if (arguments.get(1) instanceof Literal literal && literal.value() instanceof String column) {
      requote(literal.span(), column, names.getOrDefault(column, column));
    }
  }

  /** Replaces the text of a string literal, keeping its kind of quotes. */
  private void requote(SourceRange literal, String before, String after) {
    if (!after.equals(before)) {
      edits.put(literal, GrelLiterals.string(after, code.charAt(literal.start())));
    }
  }
}
