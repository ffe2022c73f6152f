package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.function.FunctionLibrary;
import dev.irefine.expressions.grel.syntax.Node;
import dev.irefine.expressions.grel.syntax.Parser;
import dev.irefine.expressions.grel.syntax.SyntaxTree;
import dev.irefine.expressions.grel.vectorized.VectorizedEvaluator;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expression in GREL, parsed once to a tree. */
final class GrelExpression extends Expression {
  private static final long serialVersionUID = 1;

  private final transient String code;
  private final transient SyntaxTree tree;
  private final transient Dependencies dependencies;

  GrelExpression(String source, String code) {
    super(source);
    this.code = code;
    this.tree = Parser.parse(code, FunctionLibrary.names());
    this.dependencies = DependencyAnalysis.of(tree.root());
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
    return ExpressionChecks.in(tree.root(), ignoredText());
  }

  @Override
  public boolean dependsOnLeniency() {
    return Leniency.matters(tree.root()) || !defects().isEmpty();
  }

  @Override
  public boolean infersDateOrder() {
    return DependencyAnalysis.infersDateOrder(tree.root());
  }

  @Override
  public Expression rename(Map<String, String> names) {
    return withCode(ColumnRenamer.apply(code, tree.root(), names));
  }

  @Override
  public Expression withParameters(Map<String, @Nullable Object> values) {
    return withCode(ParameterInliner.apply(code, tree.root(), values));
  }

  @Override
  public Expression ofPair() {
    return withCode("with(value[0], value1, with(value[1], value2, " + effectiveCode() + "))");
  }

  @Override
  public Evaluator compile(Environment environment) {
    return Compiler.compile(tree, environment);
  }

  @Override
  public Optional<Vector> evaluate(VectorizedEvaluator evaluator) {
    return evaluator.evaluate(tree.root());
  }

  private Expression withCode(String other) {
    String prefix = source().substring(0, source().length() - code.length());
    return other.equals(code) ? this : new GrelExpression(prefix + other, other);
  }
}
