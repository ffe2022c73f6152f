package dev.irefine.magics.completion;

import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Refusal;

/** Whether a console should run some text now, rather than ask for another line. */
public final class Completeness {
  private Completeness() {}

  /** A cell magic is complete after an empty line, and bare GREL once its brackets are closed. */
  public static boolean of(String code) {
    try {
      for (Statement statement : CellParser.parse(code)) {
        if (statement instanceof Statement.Invocation call && call.body() != null) {
          return !call.body().isBlank() && call.body().endsWith("\n");
        } else if (statement instanceof Statement.BareExpression bare) {
          Expression.parse(bare.code());
        }
      }
      return true;
    } catch (Refusal refusal) {
      // Other syntax errors count as complete, so that the cell runs and reports them.
      String bare = GrelCompleter.withoutStrings(code);
      long open =
          bare.chars().map(c -> c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0).sum();
      return code.stripLeading().startsWith("%")
          || code.endsWith("\n\n")
          || (open <= 0 && !bare.matches("(?s).*[-+*/%.,<>=]\\s*"));
    }
  }
}
