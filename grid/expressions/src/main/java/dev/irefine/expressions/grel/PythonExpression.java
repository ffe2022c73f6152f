package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.expressions.grel.vectorized.VectorizedEvaluator;
import dev.irefine.expressions.python.PythonScript;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The body of a Python function, which is given those of GREL's variables that it names. */
final class PythonExpression extends Expression {
  private static final long serialVersionUID = 1;
  private static final List<String> VARIABLES =
      List.of("value", "cell", "cells", "row", "rowIndex", "columnName", "value1", "value2");

  /** Code that names one of these may reach a variable without naming it. */
  private static final List<String> REFLECTION = List.of("eval", "locals", "vars");

  private final transient PythonScript script;
  private final transient List<String> variables;

  PythonExpression(String source, String body) {
    super(source);
    this.script = PythonScript.parse(body);
    boolean reflects = REFLECTION.stream().anyMatch(script::names);
    this.variables = VARIABLES.stream().filter(name -> reflects || script.names(name)).toList();
  }

  @Override
  public String code() {
    return source();
  }

  @Override
  public String ignoredText() {
    return "";
  }

  @Override
  public String effectiveCode() {
    return source().strip();
  }

  @Override
  public Dependencies dependencies() {
    Set<Aspect> aspects = EnumSet.of(Aspect.PYTHON);
    variables.forEach(name -> aspects.addAll(variable(name).reads()));
    return new Dependencies(aspects, List.of(), script.parameters(), List.of(), List.of());
  }

  @Override
  public boolean isValue() {
    return false;
  }

  @Override
  public boolean lacksResult() {
    return !script.returns();
  }

  @Override
  public List<String> defects() {
    return List.of();
  }

  @Override
  public boolean dependsOnLeniency() {
    return false;
  }

  @Override
  public boolean infersDateOrder() {
    return false;
  }

  @Override
  public Expression rename(Map<String, String> names) {
    return this;
  }

  @Override
  public Expression withParameters(Map<String, @Nullable Object> values) {
    return script.parameters().isEmpty()
        ? this
        : Expression.parse("jython:" + script.textWithParameters(values));
  }

  @Override
  public Expression ofPair() {
    return this;
  }

  @Override
  public Evaluator compile(Environment environment) {
    var frame = new Frame(environment, 0);
    List<CompiledNode> arguments = variables.stream().map(name -> variable(name).code()).toList();
    Function<List<@Nullable Object>, @Nullable Object> function = script.function(variables);
    return (row, value) -> {
      frame.enter(row, value);
      var values = new ArrayList<@Nullable Object>();
      arguments.forEach(argument -> values.add(argument.run(frame)));
      try {
        return function.apply(values);
      } catch (ValueLimits.Exceeded | StackOverflowError | OutOfMemoryError thrown) {
        return LimitErrors.toError("The expression", thrown);
      }
    };
  }

  @Override
  public Optional<Vector> evaluate(VectorizedEvaluator evaluator) {
    return Optional.empty();
  }

  private static Variables.Variable variable(String name) {
    return switch (name) {
      case "value1" -> memberOfPair(0);
      case "value2" -> memberOfPair(1);
      default -> Variables.named(name);
    };
  }

  private static Variables.Variable memberOfPair(int index) {
    return new Variables.Variable(
        frame -> frame.value() instanceof Object[] pair ? pair[index] : null,
        Set.of(Aspect.OWN_CELL));
  }
}
