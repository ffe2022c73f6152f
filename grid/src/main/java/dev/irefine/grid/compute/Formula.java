package dev.irefine.grid.compute;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.state.RowSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression on a column of a grid, as a source of new versions.
 *
 * @param column what {@code value} reads, or the empty string if the grid has no such column
 */
public record Formula(
    Expression expression, String column, GridState grid, Circumstances circumstances) {

  /** The result in each row: a cell, or a list of cells where it is an array. */
  public Version values() {
    requireDateOrder();
    return valuesOrErrors();
  }

  /** As {@link #values}, but dates whose order is in doubt are errors, and nothing is refused. */
  public Version valuesOrErrors() {
    if (expression.isValue()) {
      return ownCell();
    }
    Binding binding = bind(false);
    return grid.engine().derive(new Evaluations.Values(binding.program()), binding.inputs()).get(0);
  }

  /**
   * The cells that a rule writes.
   *
   * @param selected the rows to write
   * @param previous the cells that they replace, and that other rows keep
   */
  public Written write(CellRule rule, Version selected, Version previous) {
    return write(sure(bind(rule.readsCell())), rule, selected, previous);
  }

  private Written write(Binding binding, CellRule rule, Version selected, Version previous) {
    var inputs = new ArrayList<>(binding.inputs());
    inputs.addAll(List.of(selected, previous));
    boolean inPlace = previous.equals(inputs.get(Program.OWN_CELL));
    List<Version> outputs =
        grid.engine().derive(new Evaluations.Write(binding.program(), rule, inPlace), inputs);
    return new Written(outputs.get(0), outputs.get(1));
  }

  /**
   * The results in the first few of some rows, evaluating no others. One that no cell could hold,
   * such as an array, is given as text.
   */
  public List<@Nullable Object> preview(RowSet matching, int limit) {
    Binding binding = sure(bind(false));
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
  public Version outcomes() {
    Version nothing = grid.rows().constant(null);
    return write(bind(false), Evaluations.Discard.RESULT, grid.rows().everyRow(), nothing)
        .outcomes();
  }

  private Binding sure(Binding binding) {
    if (binding.doubt() != null) {
      throw new Refusal("read the dates in " + expression.code(), binding.doubt());
    }
    return binding;
  }

  private Binding bind(boolean needsCell) {
    Version cell = ownCell();
    boolean observed = needsCell || expression.dependencies().reads(Aspect.OWN_CELL);
    return Binding.of(
        expression, column, observed ? cell : grid.rows().everyRow(), grid, circumstances);
  }

  private Version ownCell() {
    return column.isEmpty() && !grid.has(column) ? grid.rows().constant(null) : grid.cells(column);
  }

  /**
   * The cells that a rule wrote.
   *
   * @param outcomes the {@link Outcome} in each row
   */
  public record Written(Version cells, Version outcomes) {}
}
