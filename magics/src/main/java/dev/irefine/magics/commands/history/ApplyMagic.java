package dev.irefine.magics.commands.history;

import static java.util.stream.Collectors.joining;

import dev.irefine.connectors.http.Urls;
import dev.irefine.formats.openrefine.OpenRefineProject;
import dev.irefine.formats.source.Addresses;
import dev.irefine.magics.commands.common.OpenRefineProjects;
import dev.irefine.magics.commands.common.ServiceOptions;
import dev.irefine.magics.commands.common.StepAppender;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.history.HistoryGraph;
import dev.irefine.magics.view.history.HistoryView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.DependencyGraph;
import dev.irefine.workflow.history.StepSummary;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.ColumnMapping;
import dev.irefine.workflow.recipe.Recipe;
import dev.irefine.workflow.recipe.RecipeHosts;
import dev.irefine.workflow.recipe.RecipeMismatches;
import dev.irefine.workflow.recipe.RecipeRequirements;
import dev.irefine.workflow.recipe.Trust;
import java.util.List;
import java.util.Map;

/** {@code %apply} and {@code %%apply}. */
public final class ApplyMagic {
  private static final Option CHECK =
      Option.of(
          "--check",
          "do not apply the recipe. Show its steps, the columns that it needs, and the "
              + "servers that it would contact");
  private static final Option PARTIAL =
      Option.of(
          "--partial", "apply the steps that fit your table, and list those that were skipped");
  private static final Option LENIENT =
      Option.of(
          "--lenient",
          "give exactly OpenRefine's results, even where IRefine would correct or refuse "
              + "them. For example, an expression then reads a missing column as null");

  private static final Option TRUST =
      Option.of(
          "--trust",
          "allow a recipe from a file or an address to run Python code, and to send the "
              + "secrets that it names");

  public static final Magic MAGIC =
      Magic.of(
              "apply [PATH]",
              "Applies a recipe, which is a list of steps saved from OpenRefine or by "
                  + "`%recipe`. Give a file, a web address or an OpenRefine project, or paste the JSON below `%%apply`. It"
                  + " first checks that your table has the columns that the recipe needs. If any "
                  + "step fails, none is applied.")
          .options(ColumnMap.MAP, CHECK, PARTIAL, LENIENT, TRUST, Steps.LABEL, GraphFile.GRAPH)
          .options(ServiceOptions.REQUEST_OPTIONS)
          .taking(Body.OPTIONAL_TEXT)
          .example(
              "%%apply --map e-mail email\n[{\"op\": \"core/column-removal\", \"columnName\": \"e-mail\"}]")
          .does(ApplyMagic::apply)
          .readOnlyIf(call -> call.has(CHECK));

  private ApplyMagic() {}

  private static void apply(MagicContext context, Arguments arguments) {
    String pasted = arguments.body();
    if (arguments.operands().isEmpty() == (pasted == null)) {
      throw arguments.misuse("it takes either a path, or JSON below %%apply.");
    } else if (arguments.has(GraphFile.GRAPH) && !arguments.has(CHECK)) {
      throw arguments.misuse(
          "--graph goes with --check. Once a recipe is applied, use %history --graph.");
    }
    Recipe recipe = pasted != null ? Recipe.parse(pasted) : read(context, arguments);
    var requirements = new RecipeRequirements(recipe);
    if (arguments.has(CHECK)) {
      check(context, arguments, recipe, requirements);
      return;
    } else if (pasted == null && !arguments.has(TRUST)) {
      Trust.refuseAny(
          Trust.neededBy(recipe), "apply the recipe", Addresses.shown(arguments.operand(0)));
    }
    Map<String, String> mapped = ColumnMap.read(context, arguments, requirements);
    List<String> mismatches =
        RecipeMismatches.of(
            recipe,
            requirements,
            mapped,
            context.grid().names(),
            context.workspace().evaluationContext(),
            arguments.has(LENIENT));
    if (!mismatches.isEmpty() && !arguments.has(PARTIAL)) {
      throw new Refusal(
          "apply the recipe",
          "it does not fit this table, and none of it was applied.\n"
              + mismatches.stream().map(mismatch -> "  " + mismatch + "\n").collect(joining())
              + remedy(requirements, arguments));
    }
    if (context.project().selection().selects()) {
      context
          .output()
          .note(
              "Each step took all rows, or those of its own filter. The facets' selection does not limit a recipe.");
    }
    var appender =
        new StepAppender(context, ServiceOptions.requestOptions(arguments), arguments.has(LENIENT));
    var run =
        new RecipeRun(appender, new ColumnMapping(requirements, mapped), arguments.has(PARTIAL));
    run.apply(recipe, Steps.label(context, arguments));
  }

  /** Reads the recipe. A replay reuses the first download, since that is what the user trusted. */
  private static Recipe read(MagicContext context, Arguments arguments) {
    String typed = arguments.operand(0);
    if (!Urls.isWeb(typed) && OpenRefineProject.isAt(context.path(typed))) {
      return Recipe.parse(OpenRefineProjects.recipe(context, typed).toString());
    }
    return Urls.isWeb(typed)
        ? context.once(
            typed,
            Recipe.class,
            () ->
                Recipe.download(
                    context.engine(),
                    typed,
                    ServiceOptions.requestOptions(arguments).forDownload(context.environment())))
        : Recipe.read(context.path(typed));
  }

  private static String remedy(RecipeRequirements requirements, Arguments arguments) {
    boolean mentions =
        !arguments.has(LENIENT) && requirements.needs().stream().anyMatch(need -> !need.required());
    return "--map RECIPE_COLUMN MY_COLUMN uses a column of yours, and --partial applies the steps that fit."
        + (mentions ? " --lenient reads as null a column that only expressions mention." : "");
  }

  private static void check(
      MagicContext context, Arguments arguments, Recipe recipe, RecipeRequirements requirements) {
    boolean loaded = context.workspace().currentProject().isPresent();
    List<String> needs =
        requirements.needs().stream().map(RecipeRequirements.Need::column).toList();
    List<String> columns = loaded ? context.grid().names() : needs;
    Map<String, String> mapped =
        loaded ? ColumnMap.read(context, arguments, requirements) : Map.of();
    List<String> mismatches =
        RecipeMismatches.of(
            recipe,
            requirements,
            mapped,
            columns,
            context.workspace().evaluationContext(),
            arguments.has(LENIENT));
    List<StepSummary> steps = requirements.summaries();
    var drawing = new HistoryGraph(steps, new DependencyGraph(steps), false);
    String verdict =
        !mismatches.isEmpty()
            ? ", and does not fit"
            : loaded ? ", and finds the columns that it needs" : "";
    String needed =
        needs.isEmpty()
            ? "It needs no column."
            : "It needs " + Words.list(needs.stream().map(Operation::quote).toList()) + ".";
    Message message =
        new Message(
                "The recipe has " + Words.count(recipe.entries().size(), "step") + verdict,
                List.of(needed + " Nothing was applied."),
                mismatches)
            .warning(requirements.pythonSteps().stream().map(ApplyMagic::pythonWarning).toList())
            .noting(RecipeHosts.of(recipe).sentences());
    context.show(
        GraphFile.export(context, arguments, drawing, message),
        complete -> HistoryView.ofRecipe(steps, needs, drawing, complete));
  }

  private static String pythonWarning(int step) {
    return "Step "
        + step
        + " runs Python, which can do whatever you can on this machine. Read it before you apply the recipe.";
  }
}
