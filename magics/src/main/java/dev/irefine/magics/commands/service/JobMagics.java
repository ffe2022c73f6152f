package dev.irefine.magics.commands.service;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.StepView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.ConflictPolicy;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.history.StepRemoval;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.recipe.Operations;
import dev.irefine.workflow.web.RequestCounts;
import dev.irefine.workflow.web.ServiceResults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The magics for steps that send their requests in the background. */
public final class JobMagics {
  private static final String START =
      "%fetch reply --from id --background = params.site + \"/echo/\" + value\n";

  public static final List<Magic> ALL =
      List.of(
          Magic.of(
                  "jobs",
                  "Lists the steps that are still running in the background, in all projects, and"
                      + " shows their progress.")
              .example(START + "%jobs")
              .doesReadOnly(JobMagics::list)
              .waiting(Waiting.BY_ITSELF),
          Magic.of(
                  "wait [STEP]",
                  "Waits until a background step has finished, and shows what it did. With no "
                      + "STEP, it waits for all of them. If you interrupt the wait, the steps keep "
                      + "running.")
              .example(START + "%wait")
              .doesReadOnly(JobMagics::await)
              .waiting(Waiting.BY_ITSELF),
          Magic.of(
                  "cancel [STEP]",
                  "Stops a background step, and takes it out of the history. With no STEP, it "
                      + "stops all of them in this project. The answers received so far are kept.")
              .example(START + "%cancel")
              .does(JobMagics::cancel)
              .waiting(Waiting.BY_ITSELF));

  private JobMagics() {}

  private static void list(MagicContext context, Arguments arguments) {
    PendingStep.settleUnlessStrict(context);
    ObjectNode json = JsonFields.object();
    ArrayNode jobs = json.putArray("jobs");
    var rows = new ArrayList<List<String>>();
    for (PendingStep pending : PendingStep.in(context.workspace())) {
      RequestCounts counts = pending.serviceResults().counts();
      Optional<String> failure = pending.serviceResults().failure().map(Refusal::getMessage);
      String description = Operations.describe(pending.step().operation());
      jobs.addObject()
          .put("project", pending.project())
          .put("step", pending.number())
          .put("description", description)
          .put("done", counts.done())
          .put("total", counts.total())
          .put("failed", counts.failed())
          .put("stopped", failure.orElse(null));
      String progress =
          Words.number(counts.done())
              + " of "
              + Words.number(counts.total())
              + ", "
              + counts.rateAndTimeLeft();
      rows.add(
          List.of(
              pending.name(context), CellView.abridge(description, 80), failure.orElse(progress)));
    }
    var listing = new Listing(List.of("step", "operation", "progress"), rows);
    context.show(
        Message.of(
            rows.isEmpty() ? "No step is pending" : Words.count(rows.size(), "step") + " pending"),
        message ->
            rows.isEmpty()
                ? message.above("jobs", json, Html.EMPTY, "")
                : message.above("jobs", json, listing.html(), listing.text()));
  }

  private static void await(MagicContext context, Arguments arguments) {
    OptionalInt number = number(context, arguments, "wait for step");
    List<PendingStep> completed =
        PendingStep.await(
            context,
            pending ->
                number.isEmpty()
                    || (pending.isCurrent(context) && pending.number() == number.getAsInt()));
    for (PendingStep pending : completed) {
      Step step = pending.now(context);
      Report report = step.report();
      context.show(
          new Message(
              pending.name(context) + ": " + report.summary(),
              List.of(),
              pending.warnings(context, report)),
          message -> StepView.of(step, report, message));
    }
    if (completed.isEmpty()) {
      context.show(
          Message.of(
              number.isEmpty()
                  ? "No step is pending"
                  : "Step " + number.getAsInt() + " is not pending"));
    }
  }

  private static void cancel(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    OptionalInt only = number(context, arguments, "cancel step");
    var numbers = new ArrayList<Integer>();
    for (int number = 1; number <= history.position(); number++) {
      Step step = history.step(number);
      ServiceResults serviceResults = step.call().serviceResults();
      // A replay must cancel the same steps as the first run, even if they have finished since.
      if (serviceResults != null
          && only.orElse(number) == number
          && context.once(serviceResults, Boolean.class, () -> step.pending().isPresent())) {
        serviceResults.stop();
        numbers.add(number);
      }
    }
    if (!numbers.isEmpty()) {
      takeOut(context, history, numbers);
    } else if (only.isPresent()) {
      throw new Refusal(
          "cancel step " + only.getAsInt(),
          "it is not pending. %undo " + only.getAsInt() + " takes it out.");
    } else {
      context.show(Message.of("No step is pending"));
    }
  }

  /**
   * Removal is safe to force: a later step that depended on a pending one would have waited for it.
   */
  private static void takeOut(MagicContext context, History history, List<Integer> numbers) {
    History rest = history;
    for (int i = numbers.size() - 1; i >= 0; i--) {
      rest = StepRemoval.of(rest, numbers.get(i), ConflictPolicy.FORCE).history();
    }
    context.update(context.project().displacingHistory(rest));
    var notes =
        new ArrayList<>(
            List.of("The answers so far are kept, so running it again asks only for the rest."));
    if (rest.position() >= numbers.get(0)) {
      notes.add("The later steps are kept, under lower numbers.");
    }
    context.show(
        Message.of(
                "Cancelled "
                    + Words.list(
                        numbers.stream().map(number -> StepNames.name(history, number)).toList()))
            .noting(notes));
  }

  private static OptionalInt number(MagicContext context, Arguments arguments, String action) {
    if (arguments.operands().isEmpty()) {
      return OptionalInt.empty();
    }
    History history = context.project().history();
    return OptionalInt.of(
        StepNames.within(history, arguments.operand(0), 1, history.position(), action));
  }
}
