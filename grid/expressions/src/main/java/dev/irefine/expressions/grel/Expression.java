package dev.irefine.expressions.grel;

import dev.irefine.expressions.grel.vectorized.VectorizedEvaluator;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.vector.Vector;
import java.io.Serial;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A parsed expression. It is immutable, and two are equal if their sources are. */
public abstract sealed class Expression implements Serializable
    permits GrelExpression, PythonExpression {
  private static final long serialVersionUID = 1;

  private final String source;

  Expression(String source) {
    this.source = source;
  }

  /**
   * Reads GREL, with or without the prefix {@code grel:}, or Python after {@code jython:}. Reading
   * runs none of it.
   *
   * @throws Refusal with the place of the mistake
   */
  public static Expression parse(String source) {
    Language language = Language.of(source);
    return switch (language) {
      case GREL -> new GrelExpression(source, language.strip(source));
      case PYTHON -> new PythonExpression(source, language.strip(source));
      case CLOJURE ->
          throw new Refusal(
              "read the expression",
              "it is written in clojure, which is not supported. Rewrite it in GREL, or put jython: before it and write Python.");
    };
  }

  /**
   * Empty if the source has a syntax error. For an expression inside a string, such as that of
   * {@code facetCount}, whose mistakes become error cells.
   */
  public static Optional<Expression> tryParse(String source) {
    try {
      return Optional.of(parse(source));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  /** The text as it was given, with any prefix. */
  public final String source() {
    return source;
  }

  /** The text with a prefix only if it needs one. */
  public abstract String code();

  /** The text after the complete expression, such as a stray bracket, which is not evaluated. */
  public abstract String ignoredText();

  /** The code without its {@link #ignoredText}. */
  public abstract String effectiveCode();

  public abstract Dependencies dependencies();

  /** Whether the result is always the cell's own value. */
  public abstract boolean isValue();

  /** Whether it is Python with no {@code return}, which OpenRefine takes to mean null. */
  public abstract boolean lacksResult();

  /**
   * Mistakes that parse but cannot do what was meant, such as a function without its brackets. Each
   * is worded as a refusal's reason, with its remedy. Only a lenient step may run an expression
   * that has any.
   */
  public abstract List<String> defects();

  /**
   * Whether a lenient step may get different results from this expression, or accept it when a
   * strict step would not.
   */
  public abstract boolean dependsOnLeniency();

  /** Whether it has a {@code toDate()} that needs to be told {@link Environment#dateOrder}. */
  public abstract boolean infersDateOrder();

  /** Refuses the expression if it has {@link #defects}. */
  public final void requireSound() {
    List<String> defects = defects();
    if (!defects.isEmpty()) {
      throw new Refusal("read the expression", String.join("\nAlso, ", defects));
    }
  }

  /**
   * The same expression over renamed columns, all at once. It follows only the references that
   * {@link Dependencies#columns} lists, so it is not enough for one that reads all columns.
   */
  public abstract Expression rename(Map<String, String> names);

  /** The same expression with the values of its parameters written in, so that it stands alone. */
  public abstract Expression withParameters(Map<String, @Nullable Object> values);

  /**
   * Adapts an expression of {@code value1} and {@code value2}, so that it reads them from a
   * two-element array in {@code value}.
   */
  public abstract Expression ofPair();

  /** Prepares the expression for one thread. It costs about as much as a few evaluations. */
  public abstract Evaluator compile(Environment environment);

  /** Its results in many rows at once, as {@link VectorizedEvaluator#evaluate} gives them. */
  public abstract Optional<Vector> evaluate(VectorizedEvaluator evaluator);

  /**
   * Only the source is serialized, and is parsed again here, so serialization never recurses over a
   * tree.
   */
  @Serial
  final Object readResolve() {
    return parse(source);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Expression that && source.equals(that.source);
  }

  @Override
  public final int hashCode() {
    return source.hashCode();
  }

  @Override
  public final String toString() {
    return source;
  }
}
