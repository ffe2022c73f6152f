package dev.irefine.magics.commands.common;

import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.view.CellView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads expressions as users type them. */
public final class Expressions {
  private static final Pattern COMMENTS_AROUND =
      Pattern.compile("\\A(#.*\\n\\s*+)++|(\\n\\s*+#.*)++\\z");
  private static final Pattern PYTHON_WITHOUT_PREFIX =
      Pattern.compile("\\s*+(?:return|import|from|def|if) ++[\\w\"']");

  private Expressions() {}

  /**
   * Parses an expression that the user has just typed. The values of its parameters are written
   * into it, so that its step stands alone in a recipe.
   */
  public static Expression read(MagicContext context, String code) {
    if (PYTHON_WITHOUT_PREFIX.matcher(code).lookingAt()) {
      throw new Refusal(
          "read the expression",
          "it is Python, and an expression is GREL unless it says otherwise. Put jython: before it.");
    }
    Expression typed = Expression.parse(COMMENTS_AROUND.matcher(code.strip()).replaceAll(""));
    String ignored = typed.ignoredText();
    boolean stray = ignored.matches("[)\\];\\s]+");
    if (typed.lacksResult()) {
      throw new Refusal(
          "read the Python expression",
          "it has no return, so every result would be null. End it as in: return value.lower()");
    } else if (stray) {
      context.warn(
          "The expression is complete before "
              + CellView.abridge(ignored, 40)
              + ", which was ignored.");
    }
    Expression expression =
        stray || ignored.startsWith("#") ? Expression.parse(typed.effectiveCode()) : typed;
    expression.requireSound();
    expression.dependencies().parameters().forEach(name -> parameter(context, name));
    return expression.withParameters(context.workspace().parameters());
  }

  /** The value of a parameter, which must have been set. */
  public static @Nullable Object parameter(MagicContext context, String name) {
    Map<String, @Nullable Object> parameters = context.workspace().parameters();
    if (!parameters.containsKey(name)) {
      String remedy =
          Suggestions.suggest(
              name, parameters.keySet(), "Set it with a line such as " + name + " = \"value\".");
      throw new Refusal("read params." + name, "there is no such parameter. " + remedy);
    }
    return parameters.get(name);
  }
}
