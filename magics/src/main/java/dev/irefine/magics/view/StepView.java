package dev.irefine.magics.view;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Report;
import java.util.List;
import java.util.stream.IntStream;

/** Shows what one step did, with a few of the rows that it touched. */
public final class StepView {
  private static final int EXAMPLES = 5;

  /** How many columns to show on each side of the written ones, in a wide table. */
  private static final int CONTEXT = 2;

  private static final int WIDE = 8;

  private StepView() {}

  public static Display of(Step step, Report report, Message message) {
    GridState after = step.after().grid();
    RowSet touched = report.rows() == null ? after.rows() : after.rows().keep(report.rows());
    if (touched.count() == 0) {
      return message.display();
    }
    GridState shown = after.projecting(shown(step, report));
    if (report.rows() == null) {
      return TableView.of(shown, touched, 0, EXAMPLES).under(message);
    }
    String footer =
        touched.count() > EXAMPLES
            ? "The first " + EXAMPLES + " of " + Words.count(touched.count(), "row")
            : "";
    return TableView.since(step.before().grid(), report.columns(), shown, touched, 0, EXAMPLES)
        .withFooter(footer)
        .under(message);
  }

  /**
   * In a wide table: the first column, those that the step read, and those around what it wrote.
   */
  private static List<String> shown(Step step, Report report) {
    List<String> names = step.after().grid().names();
    if (names.size() <= WIDE || report.columns().isEmpty()) {
      return names;
    }
    int from = names.indexOf(report.columns().get(0)) - CONTEXT;
    int to = names.indexOf(report.columns().get(report.columns().size() - 1)) + CONTEXT;
    return IntStream.range(0, names.size())
        .filter(i -> i == 0 || (i >= from && i <= to) || step.footprint().touches(names.get(i)))
        .mapToObj(names::get)
        .toList();
  }
}
