package dev.irefine.magics.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.spark.Version;
import dev.irefine.magics.run.CellOrder;
import dev.irefine.magics.run.CellRun;
import dev.irefine.magics.run.Displays;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal;
import dev.irefine.magics.run.Pending;
import dev.irefine.magics.run.Surroundings;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Set;

/**
 * A copy of the session, on which magics can be tried and then forgotten.
 *
 * @param versions collects what the magics read, which the next question is likely to want again
 */
public record Rehearsal(
    Surroundings surroundings,
    Interpreter interpreter,
    Workspace workspace,
    Journal journal,
    Set<Version> versions) {

  /** With another project as the current one. */
  Rehearsal in(String name) {
    Project project = workspace.projects().get(name);
    if (project == null) {
      throw new Refusal(
          "reach the table " + name,
          "this kernel has not loaded it. Run the cells above, or Run All.");
    }
    return on(workspace.with(project));
  }

  Rehearsal on(Workspace other) {
    return new Rehearsal(surroundings, interpreter, other, journal, versions);
  }

  Project project() {
    return workspace.currentProject().orElseThrow();
  }

  /** The pending steps of the current project. */
  List<Pending> pending() {
    return Pending.in(workspace).stream()
        .filter(pending -> pending.project().equals(workspace.current()))
        .toList();
  }

  CellOrder order() {
    return surroundings.order();
  }

  /**
   * Changes with the history, so that a click on a row or step can be refused if its number has
   * come to mean another.
   */
  int revision() {
    return System.identityHashCode(project().history());
  }

  /** The workspace that a magic would leave. */
  Workspace after(MagicText magic) {
    return CellRun.rehearse(surroundings, interpreter, workspace, journal, statement(magic), null);
  }

  /** The JSON that a magic would display. */
  ObjectNode shownBy(MagicText magic) {
    var displays = new Displays();
    CellRun.rehearse(surroundings, interpreter, workspace, journal, statement(magic), displays);
    versions.addAll(displays.versions());
    return displays.all().stream()
        .flatMap(display -> display.json().stream())
        .findFirst()
        .orElseThrow();
  }

  private static Statement statement(MagicText magic) {
    return CellParser.parse(magic.toString()).get(0);
  }
}
