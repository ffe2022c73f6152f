package dev.irefine.magics.commands.history;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.formats.text.TextFiles;
import dev.irefine.magics.commands.common.OpenRefineProjects;
import dev.irefine.magics.commands.common.SourceGuard;
import dev.irefine.magics.commands.common.StalenessCheck;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.transcript.Transcript;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.Operations;
import dev.irefine.workflow.recipe.Recipe;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** {@code %recipe}. */
public final class RecipeMagic {
  private static final Option MAGICS =
      Option.of(
          "--magics",
          "write the steps as magics instead of JSON. If PATH ends in `.ipynb`, you get a"
              + " whole notebook, which also loads, checks and exports the data");

  private static final Option FROM =
      Option.of(
          "--from PATH",
          "take the steps from this OpenRefine project, and not from your own history");

  public static final Magic MAGIC =
      Magic.of(
              "recipe [PATH]",
              "Shows the steps so far as a recipe, in the JSON that OpenRefine and `%apply` "
                  + "read. Give a PATH to save it as a file. It warns of any step that OpenRefine "
                  + "cannot run.")
          .options(MAGICS, FROM)
          .example("%recipe steps.json")
          .doesReadOnly(RecipeMagic::run)
          .waiting(Waiting.FOR_NOTHING);

  private RecipeMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    if (arguments.has(FROM)) {
      if (arguments.has(MAGICS)) {
        throw arguments.misuse(
            "--magics needs steps that have run. Use %apply first, and leave out --from.");
      }
      ArrayNode operations = OpenRefineProjects.recipe(context, arguments.required(FROM));
      output(
          context,
          arguments,
          JsonFields.object().set("operations", operations),
          Json.pretty(operations));
      return;
    }
    History history = context.project().history();
    List<Operation> operations = history.applied().stream().map(Step::operation).toList();
    ObjectNode json = JsonFields.object();
    json.putArray("operations").addAll(operations.stream().map(Operations::write).toList());
    boolean notebook = isNotebook(arguments);
    String text;
    if (arguments.has(MAGICS)) {
      List<String> cells = Transcript.of(history.applied());
      json.set("cells", JsonFields.array(cells));

      text = notebook ? BatchNotebook.of(context) : String.join("\n\n", cells) + "\n";
    } else if (notebook) {
      throw arguments.misuse(
          "a notebook holds cells, not JSON steps. Add --magics, or name a .json file.");
    } else {
      text = Recipe.write(operations);
      IntStream.rangeClosed(1, operations.size())
          .filter(number -> !Recipe.replaysInOpenRefine(operations.get(number - 1)))
          .forEach(
              number ->
                  context.warn(
                      "OpenRefine 3.9 cannot replay "
                          + StepNames.name(history, number)
                          + ". IRefine can."));
    }
    StalenessCheck.warn(context);
    output(context, arguments, json, text);
  }

  private static boolean isNotebook(Arguments arguments) {
    return arguments.operandTexts().stream().anyMatch(name -> name.endsWith(".ipynb"));
  }

  /** Shows the text, or writes it to the path. */
  private static void output(
      MagicContext context, Arguments arguments, ObjectNode json, String text) {
    if (arguments.operands().isEmpty()) {
      context.show(
          Message.of(""),
          message -> message.above("recipe", json, Html.tag("pre").around(text), text.strip()));
    } else {
      context.output().requireNoWarning(List.of());
      Path target = SourceGuard.target(context, arguments.operand(0));
      TextFiles.write(target, text);
      context.overwriteGuard().recordExport(target);
      if (isNotebook(arguments)
          && !context.path(".").normalize().equals(target.normalize().getParent())) {
        context
            .output()
            .note(
                "The paths in the new notebook are relative to this notebook's folder. Run it "
                    + "from here, or change them.");
      }
      Message message =
          Message.of(
              "Wrote "
                  + Words.count(json.path("operations").size(), "step")
                  + " to "
                  + arguments.operand(0));
      context.show(message, complete -> complete.above("recipe", json, Html.EMPTY, ""));
    }
  }
}
