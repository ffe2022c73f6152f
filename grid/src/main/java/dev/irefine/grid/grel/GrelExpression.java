package dev.irefine.grid.grel;

import dev.irefine.grid.grel.function.Library;
import dev.irefine.grid.grel.syntax.Node;
import dev.irefine.grid.grel.syntax.Parser;
import dev.irefine.grid.grel.syntax.Tree;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An expression in GREL, parsed once to a tree. */
final class GrelExpression extends Expression {
  private static final long serialVersionUID = 1;

  private final transient String code;
  private final transient Tree tree;
  private final transient Dependencies dependencies;

  GrelExpression(String source, String code) {
    super(source);
    this.code = code;
    this.tree = Parser.parse(code, Library.names());
    this.dependencies = Analysis.of(tree.root());
  }

  @Override
  public String code() {
    return code;
  }

  @Override
  public String ignoredText() {
    return code.substring(tree.end()).strip();
  }

  @Override
  public String effectiveCode() {
    return code.substring(0, tree.end()).strip();
  }

  @Override
  public Dependencies dependencies() {
    return dependencies;
  }

  @Override
  public boolean isValue() {
    return tree.root().equals(new Node.Global("value"));
  }

  @Override
  public boolean lacksResult() {
    return false;
  }

  @Override
  public List<String> defects() {
    return Defects.in(tree.root(), ignoredText());
  }

  @Override
  public boolean dependsOnLeniency() {
    return Leniency.matters(tree.root()) || !defects().isEmpty();
  }

  @Override
  public boolean infersDateOrder() {
    return Analysis.infersDateOrder(tree.root());
  }

  @Override
  public Expression rename(Map<String, String> names) {
    return withCode(Renaming.apply(code, tree.root(), names));
  }

  @Override
  public Expression withParameters(Map<String, @Nullable Object> values) {
    return withCode(Inlining.apply(code, tree.root(), values));
  }

  @Override
  public Expression ofPair() {
    return withCode("with(value[0], value1, with(value[1], value2, " + effectiveCode() + "))");
  }

  @Override
  public Evaluator compile(Environment environment) {
    return Compiler.compile(tree, environment);
  }

  private Expression withCode(String other) {
    String prefix = source().substring(0, source().length() - code.length());
    return other.equals(code) ? this : new GrelExpression(prefix + other, other);
  }
}
