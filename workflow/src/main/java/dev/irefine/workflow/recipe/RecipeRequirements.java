package dev.irefine.workflow.recipe;

import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.history.ColumnList;
import dev.irefine.workflow.history.StepSummary;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a recipe will need and do, worked out from its footprints with no table. Where only the data
 * can tell which columns a step makes, as with a split, a column that a later step uses is assumed
 * to be one of them.
 */
public final class RecipeRequirements {
  private final Map<String, Need> needs = new LinkedHashMap<>();
  private final Map<String, Integer> lastDropped = new HashMap<>();
  private final Set<String> seen = new LinkedHashSet<>();
  private final List<RecipeStep> steps = new ArrayList<>();
  private final Map<String, Integer> gone = new HashMap<>();
  private final Map<String, Integer> firstAdded = new LinkedHashMap<>();
  private final List<String> contradictions = new ArrayList<>();
  private boolean listed;
  private boolean reshaped;

  public RecipeRequirements(Recipe recipe) {
    for (Recipe.Entry entry : recipe.entries()) {
      if (entry.operation() != null) {
        add(entry.number(), entry.operation());
      }
    }
  }

  /** The columns that the table must have, in order of first use. */
  public List<Need> needs() {
    return List.copyOf(needs.values());
  }

  /** The new names that the table must not have, with the step that adds each. */
  public Map<String, Integer> firstAdded() {
    return firstAdded;
  }

  /** A sentence for each step that needs a column which the recipe itself has dropped. */
  public List<String> contradictions() {
    return contradictions;
  }

  /**
   * The steps that cannot be translated, because their text does not show which columns they read.
   */
  public List<Integer> stepsReadingNames(EvaluationContext evaluationContext) {
    return steps.stream()
        .filter(
            step ->
                step.footprint.observesNames()
                    || step.footprint.projects().stream().anyMatch(evaluationContext::isOwnProject))
        .map(RecipeStep::number)
        .toList();
  }

  /** The steps that run Python. */
  public List<Integer> pythonSteps() {
    return steps.stream()
        .filter(step -> step.footprint.runsPython())
        .map(RecipeStep::number)
        .toList();
  }

  /** Every column name in the recipe. */
  public Set<String> names() {
    return seen;
  }

  /** Whether a column that a step adds is temporary: a later step drops or renames it. */
  public boolean isDroppedAfter(String column, int step) {
    return lastDropped.getOrDefault(column, 0) > step;
  }

  /** The steps as they would run on a table of just the needed columns. */
  public List<StepSummary> summaries() {
    var summaries = new ArrayList<StepSummary>();
    ColumnList before = ColumnList.initial(List.copyOf(needs.keySet()));
    for (RecipeStep step : steps) {
      List<String> names = step.after(before.names());
      Footprint footprint =
          step.operation
              .footprint(before.names(), names)
              .ranOn(before.names(), names, EvaluationContext.alone(""))
              .build();
      ColumnList after = before.followedBy(names, footprint.renames(), step.number);
      summaries.add(
          new StepSummary(step.number, step.operation, null, footprint, before, after, false));
      before = after;
    }
    return summaries;
  }

  private void add(int number, Operation operation) {
    Footprint footprint = operation.declaredFootprint(List.of());
    footprint.needs().forEach(column -> use(column, number, true));
    footprint.mentions().forEach(column -> use(column, number, false));
    for (String column : footprint.needs()) {
      if (gone.containsKey(column)) {
        contradictions.add(
            "Step "
                + number
                + " needs \""
                + column
                + "\", which step "
                + gone.get(column)
                + " removes or renames.");
      }
    }
    footprint.dropped().forEach(column -> lastDropped.put(column, number));
    footprint.dropped().forEach(column -> gone.put(column, number));
    gone.keySet()
        .removeIf(
            column ->
                footprint.added().contains(column)
                    || operation.mayAdd(column)
                    || footprint.kind() == StepKind.OPAQUE);
    reshaped |= footprint.kind() == StepKind.OPAQUE;
    if (!listed && !reshaped) {
      footprint.added().stream()
          .filter(column -> !seen.contains(column))
          .forEach(column -> firstAdded.put(column, number));
    }
    if (operation instanceof ColumnReorder reorder && !reorder.pure()) {
      seen.stream()
          .filter(column -> !reorder.columns().contains(column))
          .forEach(column -> lastDropped.put(column, number));
      listed = true;
    }
    seen.addAll(footprint.added());
    steps.add(new RecipeStep(number, operation, footprint, new ArrayList<>(footprint.added())));
  }

  private void use(String column, int number, boolean required) {
    Need known = needs.get(column);
    if (known != null && required && !known.required && !lastDropped.containsKey(column)) {
      needs.put(column, new Need(column, number, true));
    }
    if (!seen.add(column)) {
      return;
    }
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (steps.get(i).operation.mayAdd(column)) {
        steps.get(i).adds.add(column);
        return;
      }
    }
    // After a reorder only the columns that it lists exist, so no table could supply this one.
    if (!listed) {
      needs.put(column, new Need(column, number, required));
    }
  }

  /**
   * A column that the table must have.
   *
   * @param step the first that uses it
   * @param required false if only expressions mention it
   */
  public record Need(String column, int step, boolean required) {}

  private record RecipeStep(
      int number, Operation operation, Footprint footprint, List<String> adds) {
    List<String> after(List<String> before) {
      if (operation instanceof ColumnReorder reorder) {
        return reorder.applyTo(before).stream().distinct().toList();
      }
      var names = new ArrayList<>(before);
      int source =
          footprint.needs().stream()
              .mapToInt(before::indexOf)
              .findFirst()
              .orElse(before.size() - 1);
      names.addAll(source + 1, adds.stream().filter(name -> !before.contains(name)).toList());
      names.removeAll(footprint.dropped());
      return names;
    }
  }
}
