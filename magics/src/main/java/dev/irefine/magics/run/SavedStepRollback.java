package dev.irefine.magics.run;

import static java.util.stream.Collectors.toSet;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.StatementId;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Revision;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Makes it safe to rerun a notebook that opens a saved project, adds steps and saves it again. On
 * the second run the project already has those steps. They are undone when the statement that made
 * them runs, so that none is applied twice.
 */
final class SavedStepRollback {
  private SavedStepRollback() {}

  static void undoEarlierRun(MagicContext context, StatementId statement) {
    Project project = context.workspace().currentProject().orElse(null);
    Revision opened = project == null ? null : project.source().revision();
    if (project == null || opened == null) {
      return;
    }
    History history = project.history();
    OptionalInt found =
        IntStream.rangeClosed(1, history.position())
            .filter(number -> wasSavedBy(statement, history.step(number), opened))
            .findFirst();
    if (found.isEmpty()) {
      return;
    }
    int first = found.getAsInt();
    List<Step> since = history.applied().subList(first - 1, history.position());
    if (!since.stream().map(Step::seed).allMatch(opened.steps()::contains)) {
      throw new Refusal(
          "make the step again",
          "an earlier run saved it in the project that was opened, as step %s. To replace the steps of that run, put %%undo --to STEP after %%open, with the last step before them. To apply this one a second time, use %%open --keep-steps."
              .formatted(first));
    }
    Revision rewound = opened.takingBack(since.stream().map(Step::seed).collect(toSet()));
    context.update(
        project.withHistory(history.goTo(first - 1)).withSource(project.source().at(rewound)));
    context
        .output()
        .note(
            "An earlier run saved this step. So that nothing is applied twice, the project went back %s to where that run had it. %%open --keep-steps builds on the saved steps instead."
                .formatted(Words.count(since.size(), "step")));
  }

  private static boolean wasSavedBy(StatementId statement, Step step, Revision opened) {
    StatementId author = step.call().statement();
    return author != null && author.matches(statement) && opened.steps().contains(step.seed());
  }
}
