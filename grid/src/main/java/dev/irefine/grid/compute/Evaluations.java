package dev.irefine.grid.compute;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.grel.Results;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.BlockQuery;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ways in which a {@link Formula} runs its program over a block. */
final class Evaluations {
  private Evaluations() {}

  /** Takes the matching rows after the program's own inputs. */
  record Preview(Program program, Offsets matching, int limit)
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

  record Values(Program program) implements BlockFunction {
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
  record Write(Program program, CellRule rule, boolean inPlace) implements BlockFunction {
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
        outcomes.set(row, !Objects.equals(old, cell), cursor.failure());
      }
      return List.of(cells.build(), outcomes.build());
    }
  }

  /** Evaluates a row only to learn its outcome. */
  enum Discard implements CellRule {
    RESULT;

    @Override
    public @Nullable Object apply(Evaluation expression, @Nullable Object cell) {
      expression.evaluate(cell);
      return null;
    }

    @Override
    public boolean readsCell() {
      return false;
    }
  }
}
