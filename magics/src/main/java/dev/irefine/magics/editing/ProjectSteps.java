package dev.irefine.magics.editing;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.StaleCell;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.Statement.Invocation;
import dev.irefine.magics.syntax.WrittenArgument;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The steps of one project, and the statements of the notebook that made them. */
public record ProjectSteps(NotebookEditor editor, String project) {
  /** The call that made a step, as data. */
  public MagicCall call(int number) {
    DraftLine line = editableLine(editor.draft(), number);
    var call = (Invocation) line.statement;
    return MagicCall.of(Arguments.parse(Magics.require(call.name()).signature(), call, Map.of()));
  }

  /** The workspace that a step's statement saw. */
  public Workspace before(int number) {
    return lineOf(editor.draft(), all().get(number - 1)).before;
  }

  /** The steps as {@code %history} numbers them: the applied, the undone and then the parked. */
  public List<Step> all() {
    return Stream.concat(
            history().steps().stream(), editor.state().journal().parkedSteps(project).stream())
        .toList();
  }

  public String name(int number) {
    return StepNames.name(all().get(number - 1), number);
  }

  DraftLine editableLine(Draft draft, int number) {
    DraftLine line = lineOf(draft, all().get(number - 1));
    var call = (Invocation) line.statement;
    if (WrittenArgument.in(call, Magics.require(call.name()).signature()).stream()
        .anyMatch(WrittenArgument::hasParameter)) {
      throw new Refusal(
          "edit " + name(number) + " here",
          "it uses a parameter, which would be lost. Edit its cell instead.");
    }
    return line;
  }

  DraftLine lineOf(Draft draft, Step step) {
    String reason =
        isInJournal(step)
            ? "its cell has been changed or deleted. " + StaleCell.REMEDY + ", and try again."
            : "it came with a saved project, and has no line in this notebook. Type %undo or %move in a cell instead.";
    return draft
        .lineOf(step)
        .orElseThrow(() -> new Refusal("change the step to " + step.operation().title(), reason));
  }

  boolean isInJournal(Step step) {
    return editor.state().journal().entries().stream()
        .flatMap(entry -> entry.steps().stream())
        .anyMatch(made -> made.seed() == step.seed());
  }

  History history() {
    return editor.project(project).history();
  }
}
