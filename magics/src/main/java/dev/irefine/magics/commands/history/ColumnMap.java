package dev.irefine.magics.commands.history;

import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.workflow.recipe.RecipeRequirements;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code --map}: which of the table's columns stand for which of a recipe's. */
final class ColumnMap {
  static final Option MAP =
      Option.of(
              "--map RECIPE_COLUMN MY_COLUMN",
              "use one of your columns wherever the recipe names this one, including in its "
                  + "expressions and facets")
          .repeated();

  private ColumnMap() {}

  static Map<String, String> read(
      MagicContext context, Arguments arguments, RecipeRequirements requirements) {
    var mapped = new HashMap<String, String>();
    List<String> words = arguments.texts(MAP);
    for (int i = 0; i < words.size(); i += 2) {
      String theirs = words.get(i);
      String action = "map \"" + theirs + "\" to \"" + words.get(i + 1) + '"';
      if (!requirements.names().contains(theirs)
          && requirements.stepsReadingNames(context.workspace().evaluationContext()).isEmpty()) {
        String remedy =
            Suggestions.suggest(
                theirs, requirements.names(), "The recipe's name goes first, and then yours.");
        throw new Refusal(action, "the recipe has no column \"" + theirs + "\". " + remedy);
      } else if (mapped.put(theirs, words.get(i + 1)) != null) {
        throw new Refusal(action, "it is mapped twice. Keep one.");
      } else if (requirements.needs().stream().anyMatch(need -> need.column().equals(theirs))
          && !context.grid().has(words.get(i + 1))) {
        String remedy =
            Suggestions.suggest(
                words.get(i + 1), context.grid().names(), "%show lists the columns.");
        throw new Refusal(
            action, "the table has no column \"" + words.get(i + 1) + "\". " + remedy);
      }
    }
    requireDistinct(requirements, mapped);
    return mapped;
  }

  private static void requireDistinct(RecipeRequirements requirements, Map<String, String> mapped) {
    var meaning = new HashMap<String, String>();
    for (RecipeRequirements.Need need : requirements.needs()) {
      String mine = mapped.getOrDefault(need.column(), need.column());
      String other = meaning.put(mine, need.column());
      if (other != null) {
        throw new Refusal(
            "map the columns",
            "the recipe's \""
                + other
                + "\" and \""
                + need.column()
                + "\" would both be your \""
                + mine
                + "\". Map each to a column of its own.");
      }
    }
  }
}
