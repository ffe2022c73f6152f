package dev.irefine.expressions.evaluation;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression on a column of a grid, as a source of new versions.
 *
 * @param column what {@code value} reads, or the empty string if the grid has no such column
 */
public record GridExpression(
    Expression expression, String column, GridState grid, EvaluationContext evaluationContext) {

  /** The result in each row: a cell, or a list of cells where it is an array. */
  public ColumnVersion values() {
    requireDateOrder();
    return valuesOrErrors();
  }

  /** As {@link #values}, but dates whose order is in doubt are errors, and nothing is refused. */
  public ColumnVersion valuesOrErrors() {
    if (expression.isValue()) {
      return ownCell();
    }
    BoundExpression binding = bind(false);
    return grid.engine().derive(new Evaluations.Values(binding.program()), binding.inputs()).get(0);
  }

  /**
   * The cells that a rule writes.
   *
   * @param selected the rows to write
   * @param previous the cells that they replace, and that other rows keep
   */
  public Written write(CellRule rule, ColumnVersion selected, ColumnVersion previous) {
    return write(sure(bind(rule.readsCell())), rule, selected, previous);
  }

  private Written write(
      BoundExpression binding, CellRule rule, ColumnVersion selected, ColumnVersion previous) {
    var inputs = new ArrayList<>(binding.inputs());
    inputs.addAll(List.of(selected, previous));
    boolean inPlace = previous.equals(inputs.get(BlockProgram.OWN_CELL));
    List<ColumnVersion> outputs =
        grid.engine().derive(new Evaluations.Write(binding.program(), rule, inPlace), inputs);
    return new Written(outputs.get(0), outputs.get(1));
  }

  /**
   * The results in the first few of some rows, evaluating no others. One that no cell could hold,
   * such as an array, is given as text.
   */
  public List<@Nullable Object> preview(RowSet matching, int limit) {
    BoundExpression binding = sure(bind(false));
    var inputs = new ArrayList<>(binding.inputs());
    inputs.add(matching.live());
    Offsets offsets = matching.offsets();
    var results = new ArrayList<@Nullable Object>();
    grid.engine()
        .query(
            new Evaluations.Preview(binding.program(), offsets, limit),
            inputs,
            offsets.blocksHolding(0, limit))
        .forEach(results::addAll);
    return results;
  }

  /**
   * Refuses an expression that reads dates whose order of day and month the table does not show.
   */
  public void requireDateOrder() {
    if (expression.infersDateOrder()) {
      sure(bind(false));
    }
  }

  /** The {@link Outcome} in each row, for a caller that writes no cells. */
  public ColumnVersion outcomes() {
    ColumnVersion nothing = grid.rows().constant(null);
    return write(bind(false), Evaluations.Discard.RESULT, grid.rows().everyRow(), nothing)
        .outcomes();
  }

  private BoundExpression sure(BoundExpression binding) {
    if (binding.doubt() != null) {
      throw new Refusal("read the dates in " + expression.code(), binding.doubt());
    }
    return binding;
  }

  private BoundExpression bind(boolean needsCell) {
    ColumnVersion cell = ownCell();
    boolean observed = needsCell || expression.dependencies().reads(Aspect.OWN_CELL);
    return BoundExpression.of(
        expression, column, observed ? cell : grid.rows().everyRow(), grid, evaluationContext);
  }

  private ColumnVersion ownCell() {
    return column.isEmpty() && !grid.has(column) ? grid.rows().constant(null) : grid.cells(column);
  }

  /**
   * The cells that a rule wrote.
   *
   * @param outcomes the {@link Outcome} in each row
   */
  public record Written(ColumnVersion cells, ColumnVersion outcomes) {}
}
