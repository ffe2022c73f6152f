package dev.irefine.magics.transcript;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.recipe.Recipe;
import dev.irefine.workflow.recipe.RecipeRequirements;
import dev.irefine.workflow.recipe.Trust;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A notebook in Jupyter's format, version 4.5. */
public final class NotebookFile {
  private NotebookFile() {}

  /** A recipe as a notebook, with no table at hand. */
  public static String of(Recipe recipe, @Nullable String input) {
    var cells = new ArrayList<>(input == null ? List.of() : List.of("%load " + Word.quote(input)));
    cells.addAll(Transcript.ofOperations(recipe.operations()));
    List<String> needs =
        new RecipeRequirements(recipe).needs().stream().map(need -> code(need.column())).toList();
    String introduction =
        (needs.isEmpty()
                ? "These steps need no column."
                : "These steps need a table with " + Words.list(needs) + ".")
            + (input == null ? " Add a cell with `%load FILE` above them." : "")
            + Trust.neededBy(recipe).stream()
                .map(reason -> "\n\n**Read before you run:** " + code(reason))
                .collect(joining());
    return of(introduction, "", cells);
  }

  /**
   * A notebook of some code cells under a few words.
   *
   * @param introduction Markdown
   * @param parameters the cell that papermill overrides, or the empty string
   */
  public static String of(String introduction, String parameters, List<String> cells) {
    ObjectNode notebook = JsonFields.object();
    ArrayNode all = notebook.putArray("cells");
    cell(all, "markdown", introduction);
    if (!parameters.isEmpty()) {
      codeCell(all, parameters).withObjectProperty("metadata").putArray("tags").add("parameters");
    }
    cells.forEach(code -> codeCell(all, code));
    ObjectNode metadata = notebook.putObject("metadata");
    metadata
        .putObject("kernelspec")
        .put("display_name", "IRefine")
        .put("language", "grel")
        .put("name", "irefine");
    metadata.putObject("language_info").put("name", "grel").put("pygments_lexer", "text");
    return Json.pretty(notebook.put("nbformat", 4).put("nbformat_minor", 5));
  }

  /** Any text as Markdown code, between more backticks than it has. */
  public static String code(String text) {
    String fence = "`".repeat(1 + (int) text.chars().filter(c -> c == '`').count());
    return fence + " " + text.replaceAll("\\s", " ") + " " + fence;
  }

  private static ObjectNode codeCell(ArrayNode cells, String source) {
    ObjectNode cell = cell(cells, "code", source).putNull("execution_count");
    cell.putArray("outputs");
    return cell;
  }

  private static ObjectNode cell(ArrayNode cells, String type, String source) {
    ObjectNode cell = cells.addObject().put("cell_type", type).put("id", "cell-" + cells.size());
    cell.putObject("metadata");
    return cell.set("source", JsonFields.array(List.of(source.split("(?<=\n)", 0))));
  }
}
