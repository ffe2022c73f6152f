package dev.irefine.magics.commands.history;

import dev.irefine.expressions.evaluation.OutcomeCounts;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What each step of a recipe did. Steps wait here until several can be counted in one job, which
 * then takes each block through all of them.
 */
final class RecipeReports {
  private static final int MAX_WAITING = 32;

  private final List<Waiting> waiting = new ArrayList<>();
  private final List<List<String>> summaries = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /**
   * @param position the step's place in the history
   * @param blame words a refusal that comes from computing this step
   */
  void add(Step step, int position, UnaryOperator<Refusal> blame) {
    waiting.add(new Waiting(step, position, blame));
    if (waiting.size() == MAX_WAITING) {
      finish();
    }
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  /** Measures the waiting steps, or refuses for the first that fails. */
  void finish() {
    List<Waiting> due = List.copyOf(waiting);
    waiting.clear();
    try {
      OutcomeCounts.countTogether(due.stream().flatMap(Waiting::outcomes).toList());
    } catch (Refusal unattributed) {
      // The step that caused it will fail again below.
      unattributed.rethrowIfSystemFailure();
    }
    due.forEach(this::measure);
  }

  /** For each step, its position and what it did. */
  List<List<String>> summaries() {
    return summaries;
  }

  List<String> warnings() {
    return warnings;
  }

  private void measure(Waiting next) {
    try {
      Report report = next.step.report();
      String name = "Step " + next.position + " (" + next.step.operation().title() + "): ";
      report.warnings().forEach(warning -> warnings.add(name + warning));
      summaries.add(List.of(String.valueOf(next.position), report.summary()));
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      throw next.blame.apply(refusal);
    }
  }

  private record Waiting(Step step, int position, UnaryOperator<Refusal> blame) {
    Stream<OutcomeCounts.Subject> outcomes() {
      return step.effect() instanceof CellEffect effect
          ? Stream.of(new OutcomeCounts.Subject(step.after().grid().rows(), effect.outcomes()))
          : Stream.empty();
    }
  }
}
