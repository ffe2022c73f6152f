package dev.irefine.workflow.recipe;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Overlay;
import dev.irefine.workflow.operation.ServiceOperation;
import java.util.ArrayList;
import java.util.List;

/**
 * What a step from outside the notebook may do only with {@code --trust}: run Python, or send one
 * of the user's secrets. Finding these runs nothing.
 */
public final class Trust {
  private Trust() {}

  /** A sentence for each thing that needs trust. A step that cannot be read never runs. */
  public static List<String> neededBy(Recipe recipe) {
    var reasons = new ArrayList<String>();
    for (Recipe.Entry entry : recipe.entries()) {
      if (entry.operation() != null) {
        reasons.addAll(neededBy(entry.number(), entry.operation()));
      }
    }
    return reasons;
  }

  public static List<String> neededBy(int step, Operation operation) {
    var reasons = new ArrayList<String>();
    if (operation.declaredFootprint(List.of()).runsPython() || hasPythonFacet(operation)) {
      reasons.add("Step " + step + " runs Python, which can do whatever you can on this machine.");
    }
    if (operation instanceof ServiceOperation serviceOperation
        && !secrets(serviceOperation).isEmpty()) {
      reasons.add(
          "Step %d sends the value of %s to %s."
              .formatted(
                  step,
                  Words.list(secrets(serviceOperation)),
                  serviceOperation.origin().orElse("whichever host its expression gives")));
    }
    return reasons;
  }

  /**
   * Refuses if there is any reason, for a caller that was not given {@code --trust}.
   *
   * @param file where the user can read the steps
   */
  public static void refuseAny(List<String> reasons, String action, String file) {
    if (!reasons.isEmpty()) {
      throw new Refusal(
          action,
          "it needs your trust. Read %s, and add --trust if you agree to this:\n  %s"
              .formatted(file, String.join("\n  ", reasons)));
    }
  }

  /**
   * Finds Python in facets with no selection, which footprints leave out. Overlays are skipped,
   * since their JSON can have any shape.
   */
  private static boolean hasPythonFacet(Operation operation) {
    return !(operation instanceof Overlay)
        && Selection.of(new JsonFields(operation.toJson())).facets().stream()
            .flatMap(facet -> facet.inputs().stream())
            .anyMatch(input -> input.expression().dependencies().reads(Aspect.PYTHON));
  }

  private static List<String> secrets(ServiceOperation serviceOperation) {
    return serviceOperation.service().access().variables();
  }
}
