package dev.irefine.magics;

import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Numbers;
import dev.irefine.workflow.project.InjectedParameters;
import dev.irefine.workflow.project.Workspace;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets parameters. An environment variable overrides papermill, which overrides the notebook. */
final class Parameters {
  private static final String PARAMETER_VARIABLE = "IREFINE_PARAM_";

  private final Map<String, String> overrides = new HashMap<>();

  Parameters(Map<String, String> environment) {
    environment.forEach(
        (variable, value) -> {
          if (variable.startsWith(PARAMETER_VARIABLE)) {
            overrides.put(variable.substring(PARAMETER_VARIABLE.length()), value);
          }
        });
  }

  /** No project, and the parameters that the environment sets. */
  Workspace initialWorkspace() {
    return new Workspace(Map.of(), null, new HashMap<>(overrides), false, InjectedParameters.NONE);
  }

  void assign(MagicContext context, Statement.Assignment assignment) {
    Workspace workspace = context.workspace();
    String name = assignment.name();
    Object value = overridden(context, assignment);
    Object earlier = workspace.parameters().get(name);
    InjectedParameters injected = workspace.injection();
    if (injected.ahead().contains(name)
        && !overrides.containsKey(name)
        && !Objects.equals(earlier, value)) {
      if (!assignment.injected()) {
        context
            .output()
            .note(
                name + " keeps the value that papermill gave it, in the cell headed # Parameters.");
        value = earlier;
      } else if (injected.recent().contains(name)) {
        throw new Refusal(
            "set " + name,
            "two cells headed # Parameters give it a value, and either could be papermill's. Change that comment in your own cell.");
      }
    }
    context.update(workspace.withParameter(name, value, assignment.injected()));
  }

  /** The environment's value for a parameter, of the same type as the notebook's if it can be. */
  private @Nullable Object overridden(MagicContext context, Statement.Assignment assignment) {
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
