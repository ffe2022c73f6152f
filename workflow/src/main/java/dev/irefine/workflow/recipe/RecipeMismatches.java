package dev.irefine.workflow.recipe;

import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Suggestions;
import dev.irefine.workflow.operation.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The reasons why a recipe does not fit a table, found before anything runs. */
public final class RecipeMismatches {
  private RecipeMismatches() {}

  /**
   * A sentence for each unreadable step, each missing column, and each step that cannot be mapped.
   *
   * @param lenient whether a column that only expressions mention may be missing, and an expression
   *     faulty
   */
  public static List<String> of(
      Recipe recipe,
      RecipeRequirements requirements,
      Map<String, String> mapped,
      List<String> columns,
      EvaluationContext evaluationContext,
      boolean lenient) {
    var mismatches = new ArrayList<String>();
    boolean renames =
        mapped.entrySet().stream().anyMatch(name -> !name.getKey().equals(name.getValue()));
    for (Recipe.Entry entry : recipe.entries()) {
      if (entry.operation() == null) {
        mismatches.add("Step " + entry.number() + " cannot be read: " + entry.fault());
      } else if (!lenient) {
        entry.operation().declaredFootprint(List.of()).expressions().stream()
            .flatMap(expression -> expression.defects().stream())
            .map(
                defect ->
                    "Step "
                        + entry.number()
                        + " has a faulty expression: "
                        + defect
                        + " --lenient runs it as OpenRefine does.")
            .forEach(mismatches::add);
      }
    }
    for (int step :
        renames ? requirements.stepsReadingNames(evaluationContext) : List.<Integer>of()) {
      mismatches.add(
          "Step "
              + step
              + " reads the names of columns, or all of them, so --map cannot translate it. Use %rename instead.");
    }
    mismatches.addAll(requirements.contradictions());
    requirements
        .firstAdded()
        .forEach(
            (column, step) -> {
              if (columns.contains(mapped.getOrDefault(column, column))
                  && !requirements.isDroppedAfter(column, step)) {
                mismatches.add(
                    "Step "
                        + step
                        + " adds a column \""
                        + column
                        + "\", which the table already has. Map it to a new name.");
              }
            });
    var spare = new ArrayList<>(columns);
    requirements
        .needs()
        .forEach(need -> spare.remove(mapped.getOrDefault(need.column(), need.column())));
    for (RecipeRequirements.Need need : requirements.needs()) {
      if (!columns.contains(mapped.getOrDefault(need.column(), need.column()))
          && (need.required() || !lenient)) {
        String verb = need.required() ? " needs" : " has an expression that reads";
        mismatches.add(
            "Step "
                + need.step()
                + verb
                + " a column \""
                + need.column()
                + "\", which the table does not have."
                + closeMatches(need.column(), spare));
      }
    }
    if (requirements.needs().stream()
            .map(RecipeRequirements.Need::column)
            .anyMatch(
                name -> name.contains(" - ") && !columns.contains(mapped.getOrDefault(name, name)))
        && !mismatches.isEmpty()) {
      mismatches.add(
          "If the recipe was made for JSON or XML, load the file with --openrefine-names.");
    }
    return mismatches;
  }

  private static String closeMatches(String column, List<String> spare) {
    String folded = column.toLowerCase(Locale.ROOT);
    Stream<String> containing =
        spare.stream()
            .filter(name -> Math.min(name.length(), folded.length()) > 2)
            .filter(
                name ->
                    name.toLowerCase(Locale.ROOT).contains(folded)
                        || folded.contains(name.toLowerCase(Locale.ROOT)));
    List<String> close =
        Stream.concat(Suggestions.closest(column, spare).stream(), containing)
            .distinct()
            .limit(3)
            .map(Operation::quote)
            .toList();
    return close.isEmpty() ? "" : " Did you mean " + String.join(" or ", close) + "?";
  }
}
