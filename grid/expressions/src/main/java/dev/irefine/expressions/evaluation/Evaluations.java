package dev.irefine.expressions.evaluation;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Offsets;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The block functions and queries by which a {@link GridExpression} runs its program. */
final class Evaluations {
  private Evaluations() {}

  /** The first few results. Its inputs are the program's, and then the matching rows. */
  record Preview(BlockProgram program, Offsets matching, int limit)
      implements BlockQuery<List<@Nullable Object>> {
    @Override
    public List<@Nullable Object> answer(Block block) {
      return program.withCursor(block, block.inputs(), cursor -> firstResults(block, cursor));
    }

    private List<@Nullable Object> firstResults(Block block, RowCursor cursor) {
      BitSet rows = BitVector.copyTrueRows(block.input(block.inputs().size() - 1));
      var results = new ArrayList<@Nullable Object>();
      while (matching.start(block.index()) + results.size() < limit && cursor.advance()) {
        if (rows.get(cursor.position())) {
          Object result = cursor.evaluate(cursor.ownCell());
          boolean unstorable =
              EvaluationResults.isFailure(result) && !(result instanceof CellError);
          results.add(
              unstorable ? EvaluationResults.describe(result) : EvaluationResults.toCell(result));
        }
      }
      return results;
    }
  }

  record Values(BlockProgram program) implements BlockFunction {
    @Override
    public List<ColumnVersion> otherInputs() {
      return program.otherInputs();
    }

    @Override
    public List<Vector> compute(Block block) {
      return program.run(block, (cursor, inputs) -> List.of(evaluate(cursor, inputs)));
    }

    private Vector evaluate(RowCursor cursor, List<Vector> inputs) {
      Optional<PartialResults> partial = PartialResults.of(program, inputs);
      if (partial.isPresent()) {
        BitSet rows = BitVector.copyTrueRows(inputs.get(BlockProgram.LIVE));
        return partial.get().complete(cursor, rows, () -> value(cursor));
      }
      var values = new VectorBuilder(cursor.size());
      while (cursor.advance()) {
        values.set(cursor.position(), value(cursor));
      }
      return values.build();
    }

    private static @Nullable Object value(RowCursor cursor) {
      Object result = cursor.evaluate(cursor.ownCell());
      List<@Nullable Object> elements = EvaluationResults.elements(result);
      return elements != null ? new ArrayList<>(elements) : EvaluationResults.toCell(result);
    }
  }

  /**
   * The new cells and their outcomes. Its inputs are the program's, then the selected rows and the
   * previous cells.
   */
  record Write(BlockProgram program, CellRule rule, boolean inPlace) implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<ColumnVersion> otherInputs() {
      return program.otherInputs();
    }

    @Override
    public List<Vector> compute(Block block) {
      return program.run(block, this::write);
    }

    private List<Vector> write(RowCursor cursor, List<Vector> inputs) {
      var writer =
          new BlockWriter(
              cursor,
              rule,
              inPlace,
              BitVector.copyTrueRows(inputs.get(inputs.size() - 2)),
              inputs.get(inputs.size() - 1));
      Optional<PartialResults> partial =
          writer.takesPlainResults() ? PartialResults.of(program, inputs) : Optional.empty();
      Vector cells = partial.map(writer::complete).orElseGet(writer::writeEachRow);
      return List.of(cells, writer.outcomes());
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
