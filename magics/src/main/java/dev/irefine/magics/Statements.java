package dev.irefine.magics;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.text.Numbers;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.look.Previews;
import dev.irefine.magics.live.Looks;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Call;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.project.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each kind of statement does. */
final class Statements implements Interpreter {
  private static final String PARAMETER_VARIABLE = "IREFINE_PARAM_";

  private final Map<String, String> overrides = new HashMap<>();

  Statements(Map<String, String> environment) {
    environment.forEach(
        (variable, value) -> {
          if (variable.startsWith(PARAMETER_VARIABLE)) {
            overrides.put(variable.substring(PARAMETER_VARIABLE.length()), value);
          }
        });
  }

  /** No project, and the parameters that the environment sets. */
  Workspace initialWorkspace() {
    return new Workspace(Map.of(), null, new HashMap<>(overrides), false);
  }

  @Override
  public void execute(Statement statement, Context context) {
    if (statement instanceof Statement.Invocation call) {
      Magic magic = Magics.require(call.name());
      Arguments arguments =
          Arguments.parse(magic.signature(), call, context.workspace().parameters());
      if (Looks.canRepeat(magic.name())) {
        context.screen().traceTo(Call.of(arguments));
      }
      Overlap.prepare(context, arguments);
      context
          .progress()
          .follow("Running %" + magic.name(), () -> magic.action().accept(context, arguments));
      Overlap.finish(context);
    } else if (statement instanceof Statement.Assignment assignment) {
      context.update(
          context.workspace().withParameter(assignment.name(), overridden(context, assignment)));
    } else if (statement instanceof Statement.BareExpression bare) {
      Overlap.prepare(context, bare.code());
      Magics.refuseUnmarked(bare.code());
      Previews.bare(context, bare.code());
    }
    context.screen().showRemarks();
  }

  @Override
  public boolean onlyLooks(Statement statement) {
    return statement instanceof Statement.Invocation call
        ? Magics.named(call.name()).filter(magic -> magic.onlyLooks().test(call)).isPresent()
        : statement instanceof Statement.BareExpression;
  }

  /** Whether a statement may act on the selected rows. Java can ask for them anywhere. */
  static boolean usesSelection(Statement statement) {
    return statement instanceof Statement.Invocation call
        && (call.has(RowOptions.SELECTED) || call.name().equals("java"));
  }

  /**
   * The statements of a cell that may change the workspace; its whole text, if that is unreadable.
   */
  List<Statement> changesIn(String cell) {
    try {
      return CellParser.parse(cell).stream().filter(statement -> !onlyLooks(statement)).toList();
    } catch (Refusal refusal) {
      return List.of(new Statement.BareExpression(cell));
    }
  }

  /** The environment's value for a parameter, of the same type as the notebook's if it can be. */
  private @Nullable Object overridden(Context context, Statement.Assignment assignment) {
    String text = overrides.get(assignment.name());
    Object own = assignment.value();
    if (text == null) {
      return own;
    } else if (own == null || own instanceof String) {
      return text;
    }
    Object typed = own instanceof Boolean ? truth(text) : finite(text);
    if (typed == null) {
      context.warn(
          "%s%s is not %s, as the notebook's value is, so the parameter is now text."
              .formatted(
                  PARAMETER_VARIABLE,
                  assignment.name(),
                  own instanceof Boolean ? "true or false" : "a number"));
    }
    return typed == null ? text : typed;
  }

  private static @Nullable Boolean truth(String text) {
    return text.matches("(?i)true|false") ? Boolean.valueOf(text) : null;
  }

  private static @Nullable Number finite(String text) {
    Number number = Numbers.parse(text);
    return number != null && Double.isFinite(number.doubleValue()) ? number : null;
  }
}
