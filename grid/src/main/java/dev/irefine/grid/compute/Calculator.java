package dev.irefine.grid.compute;

import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.date.DateOrder;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.vector.ConstantVector;
import dev.irefine.grid.vector.Vector;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Evaluates an expression that reads no table, such as {@code 1 + 1}, with no engine. */
public final class Calculator {
  private Calculator() {}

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

  /** The result, as {@link Results} takes it. */
  public static @Nullable Object evaluate(Expression expression, Circumstances circumstances) {
    return compile(expression, circumstances).apply(null);
  }

  /** An expression that reads no more than {@code value}, as a function for one thread. */
  public static UnaryOperator<@Nullable Object> compile(
      Expression expression, Circumstances circumstances) {
    var program =
        new Program(
            expression,
            "",
            List.of(),
            circumstances.time(),
            circumstances.seed(),
            circumstances.parameters(),
            new Offsets(List.of(1)),
            null,
            new Lookups(Map.of()),
            circumstances.lenient(),
            DateOrder.UNKNOWN);
    var block =
        new OneEmptyRow(0, Collections.nCopies(Program.FIRST_COLUMN, new ConstantVector(true, 1)));
    var cursor = new Cursor(program, block, block.inputs);
    cursor.advance();
    return cursor::evaluate;
  }

  private record OneEmptyRow(int index, List<Vector> inputs) implements Block {
    @Override
    public Vector read(Version version, int block) {
      throw new IllegalStateException(
          "A program with no lookups and no records reads no other block");
    }
  }
}
