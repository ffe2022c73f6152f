package dev.irefine.magics.dialog;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.CellContext;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Svg;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/**
 * What a dialog's request may use.
 *
 * @param dryRun runs a magic on a workspace without keeping its effect, and gives its displays
 */
public record DialogContext(
    CellContext cellContext,
    Workspace workspace,
    BiFunction<Workspace, MagicText, List<Display>> dryRun) {

  Project project() {
    return workspace
        .currentProject()
        .orElseThrow(() -> new Refusal("go on", "no table is loaded. Open a file first."));
  }

  /** A copy in which a project replaces the one of its name. */
  DialogContext with(Project project) {
    return new DialogContext(cellContext, workspace.with(project), dryRun);
  }

  /**
   * The JSON of what a call would display. Of several displays it is the first that has a table,
   * with the messages of them all.
   */
  ObjectNode shownBy(MagicCall call) {

    List<Display> displays =
        dryRun.apply(workspace.withStrict(false), Magics.write(call)).stream()
            .filter(display -> display.json().isPresent())
            .toList();
    ObjectNode json = JsonFields.object();
    displays.stream()
        .min(Comparator.comparing(display -> display.json("table").isMissingNode()))
        .ifPresent(
            main -> json.put("text", main.text()).setAll(main.json().orElseThrow().deepCopy()));
    displays.stream()
        .flatMap(display -> display.bundle().optional(Svg.MIME_TYPE).stream())
        .forEach(picture -> json.set("picture", picture));
    ArrayNode messages = json.putArray("messages");
    displays.forEach(
        display ->
            messages.add(display.json().orElseThrow().retain("message", "notes", "warnings")));
    return json;
  }
}
