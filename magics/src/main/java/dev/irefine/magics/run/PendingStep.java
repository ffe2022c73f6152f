package dev.irefine.magics.run;

import static java.util.Objects.requireNonNull;

import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Conflict;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import dev.irefine.workflow.web.ServiceResults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A step whose requests are running in the background. It is in the history without its answers,
 * and later steps are applied on top of it. Once the answers have arrived, the next statement
 * applies it and the later steps again. So the final table never depends on timing. Statements wait
 * only to avoid reporting on, or sending, cells that are not filled in yet.
 */
public record PendingStep(String project, int number, Step step, ServiceResults serviceResults) {

  /** The pending steps of every project. */
  public static List<PendingStep> in(Workspace workspace) {
    var all = new ArrayList<PendingStep>();
    for (Project project : workspace.projects().values()) {
      for (int number : project.history().pending()) {
        Step step = project.history().step(number);
        all.add(new PendingStep(project.name(), number, step, step.pending().orElseThrow()));
      }
    }
    return all;
  }

  /** Applies the answers that have arrived, and returns the steps that are now complete. */
  public static List<PendingStep> settle(MagicContext context) {
    if (context.isDryRun()) {
      return List.of();
    }
    List<PendingStep> ready =
        in(context.workspace()).stream()
            .filter(pending -> pending.serviceResults.isReady())
            .toList();
    ready.stream()
        .collect(Collectors.toMap(PendingStep::project, PendingStep::number, Math::min))
        .forEach(
            (name, first) -> {
              Project project = requireNonNull(context.workspace().projects().get(name));
              context.settle(project.withHistory(project.history().appliedAgainFrom(first)));
            });
    return ready.stream().filter(pending -> pending.now(context).pending().isEmpty()).toList();
  }

  /**
   * Completes and announces finished steps, for a statement that does not need their answers. Under
   * {@code %strict} it does nothing, because a step's warning would then fail even the statements
   * that could remedy it, such as {@code %cancel}.
   */
  public static void settleUnlessStrict(MagicContext context) {
    if (!context.workspace().strict()) {
      announce(context, settle(context));
    }
  }

  /** Waits for some steps, and gives all that are complete by then. */
  public static List<PendingStep> await(MagicContext context, Predicate<PendingStep> wanted) {
    List<PendingStep> awaited = in(context.workspace()).stream().filter(wanted).toList();
    if (context.isDryRun() && !awaited.isEmpty()) {
      throw new Refusal(
          "show that yet",
          "step " + awaited.get(0).number + " is pending. Run %wait, and try again.");
    }
    awaited.forEach(pending -> pending.serviceResults.resume());
    var completed = new ArrayList<>(settle(context));
    awaited.forEach(PendingStep::await);
    completed.addAll(settle(context));
    return completed;
  }

  /** Adds a note to the next display about what each completed step did. */
  public static void announce(MagicContext context, List<PendingStep> completed) {
    for (PendingStep pending :
        context.output().needsReports() ? completed : List.<PendingStep>of()) {
      Report report = pending.now(context).report();
      context.output().note(pending.name(context) + " has finished: " + report.summary() + ".");
      pending
          .warnings(context, report)
          .forEach(warning -> context.warn(pending.name(context) + ": " + warning));
    }
  }

  /** Waits for the steps that may add rows, as a statement must before it counts them. */
  public static void awaitRows(MagicContext context) {
    announce(
        context, await(context, pending -> pending.isCurrent(context) && pending.mayAddRows()));
  }

  /** Waits for the steps that an operation depends on. */
  public static void awaitInputs(MagicContext context, Operation operation) {
    if (!context.workspace().pending().isEmpty()) {
      Footprint next = operation.declaredFootprint(context.grid().names());
      announce(
          context,
          await(
              context,
              pending ->
                  !next.projects().isEmpty()
                      || (pending.isCurrent(context) && pending.feeds(next))));
    }
  }

  public boolean isCurrent(MagicContext context) {
    return project.equals(context.workspace().current());
  }

  /** Such as {@code Step 3}, with its project if that is not the current one. */
  public String name(MagicContext context) {
    return "Step " + number + (isCurrent(context) ? "" : " of " + project);
  }

  /** The step now at this position in the history, which has the answers once it is complete. */
  public Step now(MagicContext context) {
    return requireNonNull(context.workspace().projects().get(project)).history().step(number);
  }

  /** The note that a view of the project must show while the step is pending. */
  public String reminder() {
    return "Step "
        + number
        + " is pending, so its answers are not in the table yet. %wait waits for it.";
  }

  /** The report's warnings. Under {@code %strict} they fail the cell, so a remedy is added. */
  public List<String> warnings(MagicContext context, Report report) {
    var warnings = new ArrayList<>(report.warnings());
    if (context.workspace().strict() && !warnings.isEmpty()) {
      warnings.add(name(context) + " was to " + step.operation().title() + ". " + remedy());
    }
    return warnings;
  }

  public boolean mayAddRows() {
    return step.operation() instanceof ServiceOperation serviceStep && serviceStep.mayAddRows();
  }

  private String remedy() {
    return "Run its cell again, or take it out with %cancel " + number + ".";
  }

  private boolean feeds(Footprint next) {
    boolean usesRows =
        next.allReads().contains(Resource.ROW_SET) || next.writes().contains(Resource.ROW_SET);
    return next.kind() == StepKind.OPAQUE
        || (mayAddRows() && usesRows)
        || Conflict.dependence(step.footprint(), next).isPresent();
  }

  private void await() {
    serviceResults.await();
    Optional<Refusal> failure = serviceResults.failure();
    if (failure.isPresent()) {
      throw new Refusal(
          "wait for step " + number,
          "it has stopped. " + failure.get().getMessage() + "\n" + remedy(),
          failure.get());
    }
  }
}
