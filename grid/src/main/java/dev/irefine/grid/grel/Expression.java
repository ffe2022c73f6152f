package dev.irefine.grid.grel;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.function.Library;
import dev.irefine.grid.grel.syntax.Node;
import dev.irefine.grid.grel.syntax.Parser;
import dev.irefine.grid.grel.syntax.Tree;
import java.io.Serial;
import java.io.Serializable;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A parsed GREL expression. It is immutable, and two are equal if their sources are. */
public final class Expression implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Pattern LANGUAGE =
      Pattern.compile("(grel|gel|jython|clojure):", Pattern.CASE_INSENSITIVE);

  private final String source;
  private final transient String code;
  private final transient Tree tree;
  private final transient Dependencies dependencies;

  private Expression(String source, String code) {
    this.source = source;
    this.code = code;
    this.tree = Parser.parse(code, Library.names());
    this.dependencies = Analysis.of(tree.root());
  }

  /**
   * Reads an expression, with or without the prefix {@code grel:}.
   *
   * @throws Refusal with the place of the mistake
   */
  public static Expression parse(String source) {
    Matcher prefix = LANGUAGE.matcher(source);
    if (!prefix.lookingAt()) {
      return new Expression(source, source);
    }
    String language = prefix.group(1).toLowerCase(Locale.ROOT);
    if (language.equals("jython") || language.equals("clojure")) {
      throw new Refusal(
          "read the expression",
          "it is written in " + language + ", and only GREL is supported. Rewrite it in GREL.");
    }
    return new Expression(source, source.substring(prefix.end()));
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
  public String source() {
    return source;
  }

  /** The text without its prefix. */
  public String code() {
    return code;
  }

  /**
   * The text after the complete expression, such as a stray bracket. OpenRefine ignores it and
   * recipes rely on that, but whoever has just typed it should be warned.
   */
  public String ignoredText() {
    return code.substring(tree.end()).strip();
  }

  /** The code without its {@link #ignoredText}. */
  public String effectiveCode() {
    return code.substring(0, tree.end()).strip();
  }

  public Dependencies dependencies() {
    return dependencies;
  }

  /** Whether the result is always the cell's own value. */
  public boolean isValue() {
    return tree.root().equals(new Node.Global("value"));
  }

  /**
   * The same expression over renamed columns, all at once. It follows only the references that
   * {@link Dependencies#columns} lists, so it is not enough for one that reads all columns.
   */
  public Expression rename(Map<String, String> names) {
    String renamed = Renaming.apply(code, tree.root(), names);
    String prefix = source.substring(0, source.length() - code.length());
    return renamed.equals(code) ? this : new Expression(prefix + renamed, renamed);
  }

  /** The same expression with literals in place of its parameters, so that it stands alone. */
  public Expression withParameters(Map<String, @Nullable Object> values) {
    String inlined = Inlining.apply(code, tree.root(), values);
    String prefix = source.substring(0, source.length() - code.length());
    return inlined.equals(code) ? this : new Expression(prefix + inlined, inlined);
  }

  /** Prepares the expression for one thread. It costs about as much as a few evaluations. */
  public Evaluator compile(Environment environment) {
    return Compiler.compile(tree, environment);
  }

  /** Only the source travels, so serialization never recurses over a tree. */
  @Serial
  private Object readResolve() {
    return parse(source);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Expression that && source.equals(that.source);
  }

  @Override
  public int hashCode() {
    return source.hashCode();
  }

  @Override
  public String toString() {
    return source;
  }
}
