package dev.irefine.workflow.history;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.index.RowAlignment;
import dev.irefine.engine.rows.GridConcatenation;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.workflow.operation.check.RowRejection;
import dev.irefine.workflow.operation.rows.RowReorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a history's steps have rejected, as they were loaded, each with its number and the
 * reasons. A step that adds or reshapes rows hides where they came from, so the rows that are
 * rejected after it are given as that step left them.
 *
 * @param reshapedBy the number of the last such step before a rejection, or 0
 */
public record RejectedRows(GridState table, int reshapedBy) {
  private static final String NUMBER = "row";
  private static final String REASON = "reason";

  /** Empty if no applied step rejects rows. */
  public static Optional<RejectedRows> of(History history) {
    int end = history.position();
    while (end > 0 && !rejects(history, end)) {
      end--;
    }
    var parts = new ArrayList<GridState>();
    // The rows as loaded and then their numbers, kept in the block layout of each step in turn.
    GridState original = numbered(history.origin().grid());
    int reshapedBy = 0;
    for (int number = 1; number <= end; number++) {
      Step step = history.step(number);
      if (rejects(history, number)) {
        if (number == 1 || !rejects(history, number - 1)) {
          parts.add(rejectedFrom(history, number, original));
        }
      } else if (sortsRows(step)) {
        original = sorted(original, step);
      } else if (reshapesRows(step.before().grid(), step.after().grid())) {
        original = numbered(step.after().grid());
        reshapedBy = number;
      }
    }
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of(new RejectedRows(stacked(parts), reshapedBy));
  }

  /**
   * The rows that a run of neighbouring steps rejects. A check that reads only its own row is
   * computed for removed rows too, so a row also gets such reasons from the later steps.
   */
  private static GridState rejectedFrom(History history, int first, GridState original) {
    GridState before = history.at(first - 1).grid();
    var faults = new ArrayList<String>();
    var failures = new ArrayList<ColumnVersion>();
    int last = first - 1;
    while (last < history.position() && rejects(history, last + 1)) {
      Step step = history.step(++last);
      var rejection = (RowRejection) step.operation();
      rejection.checks().each().forEach(check -> faults.add(check.fault()));
      GridState grid = step.before().grid();
      for (ColumnVersion failing : rejection.failures(grid, step.call().evaluationContext())) {
        failures.add(rejection.comparesRows() ? grid.rows().keep(failing).live() : failing);
      }
    }
    RowSet rejected = before.rows().remove(history.at(last).grid().rows().live());
    return original
        .withRows(rejected)
        .appending(REASON, new Reasons(faults).over(before.engine(), failures));
  }

  private static boolean rejects(History history, int number) {
    return history.step(number).operation() instanceof RowRejection;
  }

  /** A step that removes rows and also changes a column has merged those rows into others. */
  private static boolean reshapesRows(GridState before, GridState after) {
    boolean changesCells =
        after.columns().stream()
            .anyMatch(
                now -> before.has(now.name()) && !before.cells(now.name()).equals(now.cells()));
    return !after.rows().everyRow().equals(before.rows().everyRow())
        || (changesCells && after.rows().count() < before.rows().count());
  }

  private static boolean sortsRows(Step step) {
    return step.operation() instanceof RowReorder sort
        && sort.mode() == Mode.ROWS
        && !step.followedRecords();
  }

  private static GridState numbered(GridState grid) {
    var number = Expression.parse("rowIndex + 1");
    return GridState.of(grid.columns(), grid.rows())
        .appending(
            NUMBER, new GridExpression(number, "", grid, EvaluationContext.alone("")).values());
  }

  /** Repeats a sort with the original columns beside the step's own. */
  private static GridState sorted(GridState original, Step step) {
    GridState wide = step.before().grid().withRecordColumns(List.of());
    int width = wide.columns().size();
    for (Column column : original.columns()) {
      wide = wide.appending(column.name(), column.cells());
    }
    GridState sorted = step.operation().apply(wide, step.call().evaluationContext()).grid();
    List<Column> columns =
        IntStream.range(0, original.columns().size())
            .mapToObj(
                i -> new Column(original.names().get(i), sorted.columns().get(width + i).cells()))
            .toList();
    RowLayouts.store(sorted.engine(), sorted.versions());
    return RowAlignment.of(sorted.withColumns(columns), step.after().grid().rows());
  }

  /** The parts end to end, with every column that any of them has. */
  private static GridState stacked(List<GridState> parts) {
    List<String> names = parts.stream().flatMap(part -> part.names().stream()).distinct().toList();
    return parts.stream()
        .map(
            part ->
                part.withColumns(
                    names.stream()
                        .map(
                            name ->
                                new Column(
                                    name,
                                    part.has(name) ? part.cells(name) : part.rows().constant(null)))
                        .toList()))
        .reduce(GridConcatenation::of)
        .orElseThrow();
  }

  /** Its inputs are a mask for each fault. */
  private record Reasons(List<String> faults) implements RowFunction {
    @Override
    public Object apply(List<@Nullable Object> failed) {
      String reasons =
          IntStream.range(0, faults.size())
              .filter(i -> Boolean.TRUE.equals(failed.get(i)))
              .mapToObj(faults::get)
              .collect(joining("; "));
      return reasons.isEmpty() ? "another row of its record was rejected" : reasons;
    }
  }
}
