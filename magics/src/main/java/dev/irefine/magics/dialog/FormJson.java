package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.formats.Formats;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.magics.commands.io.ExportMagic;
import dev.irefine.magics.commands.io.LoadMagic;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.syntax.Word;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import dev.irefine.workflow.recipe.Operations;
import java.util.ArrayList;
import java.util.List;

/**
 * All that is needed to draw the dialog of a magic: its signature, and the table it would act on.
 */
final class FormJson {
  private FormJson() {}

  static ObjectNode of(Magic magic, DialogContext context) {
    Signature signature = magic.signature();
    ObjectNode json =
        JsonFields.object()
            .put("help", magic.help())
            .put("operands", signature.operands().text())
            .put("body", Word.keyword(signature.body()));
    ArrayNode options = json.putArray("options");
    for (Option option : signature.options()) {
      options
          .addObject()
          .put("name", option.name())
          .put("values", values(magic, option))
          .put("help", option.help())
          .put("repeatable", option.repeatable());
    }
    ArrayNode projects = json.putArray("projects");
    context
        .workspace()
        .projects()
        .forEach(
            (name, project) ->
                projects
                    .addObject()
                    .put("name", name)
                    .set("columns", JsonFields.array(project.grid().names())));
    context
        .workspace()
        .currentProject()
        .ifPresent(project -> json.set("table", table(project, context.workspace())));
    return magic.equals(ExportMagic.MAGIC) ? json.set("formats", exportFormats()) : json;
  }

  /** The usage of an option's values. The formats are spelled out, since plugins add to them. */
  private static String values(Magic magic, Option option) {
    return magic.equals(LoadMagic.MAGIC) && option.name().equals(SharedOptions.FORMAT.name())
        ? String.join("|", Formats.IMPORTERS.names())
        : option.values().text();
  }

  /** The file extensions and the options of each format that can be written. */
  private static ObjectNode exportFormats() {
    ObjectNode formats = JsonFields.object();
    for (Exporter exporter : Formats.EXPORTERS.registry().all()) {
      ObjectNode format = formats.putObject(exporter.name());
      format.set("extensions", JsonFields.array(exporter.extensions()));
      format.set(
          "options",
          JsonFields.array(exporter.exportOptions().stream().map(FormatOption::name).toList()));
    }
    return formats;
  }

  private static ObjectNode table(Project project, Workspace workspace) {
    GridState grid = project.grid();
    Selection selection = project.selection();
    ObjectNode json =
        JsonFields.object()
            .put("project", project.name())
            .put("total", grid.rows().count())
            .put("selects", selection.selects())
            .put("matching", selection.rows(grid, workspace.evaluationContext()).count())
            .put("clause", selection.clause().strip());
    json.set("columns", JsonFields.array(grid.names()));
    return json.set("expressions", JsonFields.array(expressions(project)));
  }

  /** The expressions of the project's steps, the latest first. */
  private static List<String> expressions(Project project) {
    var expressions = new ArrayList<String>();
    for (Step step : project.history().applied()) {
      String code = Operations.write(step.operation()).path("expression").asText("");
      if (!code.isEmpty()) {
        expressions.add(0, code.replaceFirst("^grel:", ""));
      }
    }
    return expressions.stream().distinct().toList();
  }
}
