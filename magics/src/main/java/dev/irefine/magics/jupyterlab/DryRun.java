package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.magics.dialog.DialogContext;
import dev.irefine.magics.run.CellContext;
import dev.irefine.magics.run.CellRun;
import dev.irefine.magics.run.Displays;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Display;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Set;

/**
 * A throwaway copy of the session's state, on which magics can be run without effect.
 *
 * @param versions collects the column versions that the magics read, to keep them cached for the
 *     next request
 */
public record DryRun(
    CellContext cellContext,
    Interpreter interpreter,
    Workspace workspace,
    Journal journal,
    Set<ColumnVersion> versions) {

  /** A copy with the named project as the current one. */
  DryRun in(String name) {
    Project project = workspace.projects().get(name);
    if (project == null) {
      throw new Refusal(
          "reach the table " + name,
          "this kernel has not loaded it. Run the cells above, or Run All.");
    }
    return on(workspace.with(project));
  }

  DryRun on(Workspace other) {
    return new DryRun(cellContext, interpreter, other, journal, versions);
  }

  Project project() {
    return workspace.currentProject().orElseThrow();
  }

  /** The pending steps of the current project. */
  List<PendingStep> pending() {
    return PendingStep.in(workspace).stream()
        .filter(pending -> pending.project().equals(workspace.current()))
        .toList();
  }

  /** The workspace that a magic would leave. */
  Workspace after(MagicText magic) {
    return CellRun.dryRun(cellContext, interpreter, workspace, journal, statement(magic), null);
  }

  /** The JSON that a magic would display. */
  ObjectNode shownBy(MagicText magic) {
    return displaysOf(magic).stream()
        .flatMap(display -> display.json().stream())
        .findFirst()
        .orElseThrow();
  }

  DialogContext forDialog() {
    return new DialogContext(cellContext, workspace, (other, magic) -> on(other).displaysOf(magic));
  }

  private List<Display> displaysOf(MagicText magic) {
    var displays = new Displays();
    CellRun.dryRun(cellContext, interpreter, workspace, journal, statement(magic), displays);
    versions.addAll(displays.versions());
    return displays.all();
  }

  private static Statement statement(MagicText magic) {
    return CellParser.parse(magic.toString()).get(0);
  }
}
