package dev.irefine.workflow.recipe;

import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.ServiceOperation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hosts that a recipe would send requests to, and with which of the user's secrets. */
public record RecipeHosts(List<Contact> all) {

  public static RecipeHosts of(Recipe recipe) {
    var all = new ArrayList<Contact>();
    for (Recipe.Entry entry : recipe.entries()) {
      if (entry.operation() instanceof ServiceOperation serviceOperation) {
        all.add(
            new Contact(
                entry.number(),
                serviceOperation.origin().orElse(null),
                serviceOperation.service().access().variables()));
      }
    }
    return new RecipeHosts(all);
  }

  /** One for each step that asks a service. */
  public List<String> sentences() {
    return all.stream().map(Contact::sentence).toList();
  }

  /**
   * One step that asks a service.
   *
   * @param origin null if only the data can tell
   * @param variables the environment variables that it sends
   */
  public record Contact(int step, @Nullable String origin, List<String> variables) {
    String sentence() {
      return "Step "
          + step
          + " would contact "
          + (origin == null ? "whichever hosts its expression gives" : origin)
          + (variables.isEmpty() ? "." : ", and send " + Words.list(variables) + ".");
    }
  }
}
