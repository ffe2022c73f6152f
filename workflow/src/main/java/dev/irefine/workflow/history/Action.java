package dev.irefine.workflow.history;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.web.Inquiry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation as the user ran it: all that it takes to make the same step again.
 *
 * @param label a name for the step, or null
 * @param inquiry its answers if it asks a service, and otherwise null
 * @param statement what made it, if that is known
 */
public record Action(
    Operation operation,
    Circumstances circumstances,
    @Nullable String label,
    @Nullable Inquiry inquiry,
    @Nullable StatementId statement) {

  public Action(
      Operation operation,
      Circumstances circumstances,
      @Nullable String label,
      @Nullable Inquiry inquiry) {
    this(operation, circumstances, label, inquiry, null);
  }

  public Action madeBy(@Nullable StatementId author) {
    return new Action(operation, circumstances, label, inquiry, author);
  }

  public Action with(Operation rewritten) {
    return new Action(rewritten, circumstances, label, inquiry, statement);
  }

  Action lenient() {
    return new Action(operation, circumstances.withLenient(true), label, inquiry);
  }

  Footprint footprint(List<String> before, List<String> after, boolean followedRecords) {
    FootprintBuilder footprint =
        operation.footprint(before, after).ranOn(before, after, circumstances);
    return (followedRecords ? footprint.followedRecords(before) : footprint).build();
  }

  /** Checks the columns that it needs, and applies it. */
  Change applyTo(GridState grid) {
    List<String> names = grid.names();
    Footprint footprint = operation.declaredFootprint(names);
    try {
      footprint.needs().forEach(column -> require(column, names));
      if (!circumstances.lenient()) {
        footprint.mentions().forEach(column -> require(column, names));
        footprint.expressions().forEach(Expression::requireSound);
        footprint
            .filterReadings()
            .forEach(reading -> reading.formula(grid, circumstances).requireDateOrder());
      }
      return operation instanceof ServiceOperation asking
          ? asking.apply(grid, circumstances, requireNonNull(inquiry))
          : operation.apply(grid, circumstances);
    } catch (Refusal refusal) {
      throw refusal.during(operation.title());
    }
  }

  private void require(String column, List<String> names) {
    if (!names.contains(column)) {
      String title = operation.title();
      String cause =
          title.endsWith(Operation.quote(column))
              ? "no such column. "
              : "there is no column " + Operation.quote(column) + ". ";
      throw new Refusal(title, cause + Spelling.suggest(column, names, "%show lists the columns."));
    }
  }
}
