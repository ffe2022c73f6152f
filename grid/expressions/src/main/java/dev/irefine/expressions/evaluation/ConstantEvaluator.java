package dev.irefine.expressions.evaluation;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Offsets;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Evaluates an expression that reads no table, such as {@code 1 + 1}, with no engine. */
public final class ConstantEvaluator {
  private ConstantEvaluator() {}

  public static boolean accepts(Expression expression) {
    Dependencies reads = expression.dependencies();
    Set<Aspect> allowed =
        reads.reads(Aspect.RANDOM)
            ? Set.of(Aspect.NOW, Aspect.RANDOM, Aspect.ROW_INDEX)
            : Set.of(Aspect.NOW, Aspect.PYTHON);
    return reads.columns().isEmpty()
        && reads.lookups().isEmpty()
        && allowed.containsAll(reads.aspects());
  }

  /** The raw result. {@link dev.irefine.expressions.grel.EvaluationResults} converts it. */
  public static @Nullable Object evaluate(
      Expression expression, EvaluationContext evaluationContext) {
    return compile(expression, evaluationContext).apply(null);
  }

  /** An expression that reads no more than {@code value}, as a function for one thread. */
  public static UnaryOperator<@Nullable Object> compile(
      Expression expression, EvaluationContext evaluationContext) {
    var program =
        new BlockProgram(
            expression,
            "",
            List.of(),
            evaluationContext.time(),
            evaluationContext.seed(),
            evaluationContext.parameters(),
            new Offsets(List.of(1)),
            null,
            new LookupIndexes(Map.of()),
            evaluationContext.lenient(),
            DateOrder.UNKNOWN);
    var block =
        new OneEmptyRow(
            0, Collections.nCopies(BlockProgram.FIRST_COLUMN, new ConstantVector(true, 1)));
    var cursor = new RowCursor(program, block, block.inputs);
    cursor.advance();
    return cursor::evaluate;
  }

  private record OneEmptyRow(int index, List<Vector> inputs) implements Block {
    @Override
    public Vector read(ColumnVersion version, int block) {
      throw new IllegalStateException(
          "A program with no lookups and no records reads no other block");
    }
  }
}
