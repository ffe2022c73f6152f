package dev.irefine.grid.compute;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.Results;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.BlockQuery;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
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
    if (expression.isValue()) {
      return ownCell();
    }
    Binding binding = bind(false);
    return grid.engine().derive(new Values(binding.program()), binding.inputs()).get(0);
  }

  /**
   * The cells that a rule writes.
   *
   * @param selected the rows to write
   * @param previous the cells that they replace, and that other rows keep
   */
  public Written write(CellRule rule, Version selected, Version previous) {
    Binding binding = bind(rule.readsCell());
    var inputs = new ArrayList<>(binding.inputs());
    inputs.addAll(List.of(selected, previous));
    boolean inPlace = previous.equals(inputs.get(Program.OWN_CELL));
    List<Version> outputs =
        grid.engine().derive(new Write(binding.program(), rule, inPlace), inputs);
    return new Written(outputs.get(0), outputs.get(1));
  }

  /**
   * The results in the first few of some rows, evaluating no others. One that no cell could hold,
   * such as an array, is given as text.
   */
  public List<@Nullable Object> preview(RowSet matching, int limit) {
    Binding binding = bind(false);
    var inputs = new ArrayList<>(binding.inputs());
    inputs.add(matching.live());
    Offsets offsets = matching.offsets();
    var results = new ArrayList<@Nullable Object>();
    grid.engine()
        .query(
            new Preview(binding.program(), offsets, limit), inputs, offsets.blocksHolding(0, limit))
        .forEach(results::addAll);
    return results;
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

  /** Takes the matching rows after the program's own inputs. */
  private record Preview(Program program, Offsets matching, int limit)
      implements BlockQuery<List<@Nullable Object>> {
    @Override
    public List<@Nullable Object> answer(Block block) {
      BitSet rows = BitVector.copyTrueRows(block.input(block.inputs().size() - 1));
      var cursor = new Cursor(program, block, block.inputs());
      var results = new ArrayList<@Nullable Object>();
      while (matching.start(block.index()) + results.size() < limit && cursor.advance()) {
        if (rows.get(cursor.position())) {
          Object result = cursor.evaluate(cursor.ownCell());
          boolean unstorable = Results.isFailure(result) && !(result instanceof CellError);
          results.add(unstorable ? Results.describe(result) : Results.toCell(result));
        }
      }
      return results;
    }
  }

  private record Values(Program program) implements BlockFunction {
    @Override
    public List<Version> consults() {
      return program.consults();
    }

    @Override
    public List<Vector> compute(Block block) {
      return program.run(block, (cursor, inputs) -> List.of(evaluate(cursor)));
    }

    private static Vector evaluate(Cursor cursor) {
      var values = new VectorBuilder(cursor.size());
      while (cursor.advance()) {
        Object result = cursor.evaluate(cursor.ownCell());
        List<@Nullable Object> elements = Results.elements(result);
        values.set(
            cursor.position(),
            elements != null ? new ArrayList<>(elements) : Results.toCell(result));
      }
      return values.build();
    }
  }

  /** Takes the selection and the previous cells after the program's own inputs. */
  private record Write(Program program, CellRule rule, boolean inPlace) implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Version> consults() {
      return program.consults();
    }

    @Override
    public List<Vector> compute(Block block) {
      return program.run(block, this::write);
    }

    private List<Vector> write(Cursor cursor, List<Vector> inputs) {
      BitSet selected = BitVector.copyTrueRows(inputs.get(inputs.size() - 2));
      Vector previous = inputs.get(inputs.size() - 1);
      var cells = new VectorBuilder(cursor.size());
      var outcomes = new Outcome.Builder(cursor.size());
      while (cursor.advance()) {
        int row = cursor.position();
        Object old = previous.whole(row);
        Object cell =
            selected.get(row) ? rule.apply(cursor, inPlace ? old : cursor.ownCell()) : old;
        cells.set(row, cell);
        outcomes.set(row, !Objects.equals(old, cell), cursor.failure(), cursor.notices());
      }
      return List.of(cells.build(), outcomes.build());
    }
  }
}
