package dev.irefine.grid.grel;

import dev.irefine.grid.fault.Refusal;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A parsed expression. It is immutable, and two are equal if their sources are. */
public sealed interface Expression extends Serializable permits GrelExpression, PythonExpression {
  /**
   * Reads GREL, with or without the prefix {@code grel:}, or Python after {@code jython:}. Reading
   * runs none of it.
   *
   * @throws Refusal with the place of the mistake
   */
  static Expression parse(String source) {
    String prefix = source.substring(0, source.indexOf(':') + 1);
    return switch (prefix.toLowerCase(Locale.ROOT)) {
      case "grel:", "gel:" -> new GrelExpression(source, source.substring(prefix.length()));
      case "jython:" -> new PythonExpression(source, source.substring(prefix.length()));
      case "clojure:" ->
          throw new Refusal(
              "read the expression",
              "it is written in clojure, which is not supported. Rewrite it in GREL, or in Python after jython:.");
      default -> new GrelExpression(source, source);
    };
  }

  /** For an expression inside a string, whose mistakes are errors of the cells that use it. */
  static Optional<Expression> tryParse(String source) {
    try {
      return Optional.of(parse(source));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  /** The text as it was given, with any prefix. */
  String source();

  /** The text with a prefix only if it needs one. */
  String code();

  /**
   * The text after the complete expression, such as a stray bracket. OpenRefine ignores it and
   * recipes rely on that, but whoever has just typed it should be warned.
   */
  String ignoredText();

  /** The code without its {@link #ignoredText}. */
  String effectiveCode();

  Dependencies dependencies();

  /** Whether the result is always the cell's own value. */
  boolean isValue();

  /** Whether it is Python with no {@code return}, which OpenRefine takes to mean null. */
  boolean lacksResult();

  /** Warnings of what is legal but seldom meant, such as the bare name of a column. */
  List<String> slips();

  /**
   * The same expression over renamed columns, all at once. It follows only the references that
   * {@link Dependencies#columns} lists, so it is not enough for one that reads all columns.
   */
  Expression rename(Map<String, String> names);

  /** The same expression with the values of its parameters written in, so that it stands alone. */
  Expression withParameters(Map<String, @Nullable Object> values);

  /** This function of {@code value1} and {@code value2}, as one of an array in {@code value}. */
  Expression ofPair();

  /** Prepares the expression for one thread. It costs about as much as a few evaluations. */
  Evaluator compile(Environment environment);
}
