package dev.irefine.grid.state;

import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Logic on versions of booleans, which stand for sets of rows. */
public final class Masks {
  private Masks() {}

  public static Version and(Engine engine, Version left, Version right) {
    return engine.derive(Logic.AND, List.of(left, right)).get(0);
  }

  public static Version or(Engine engine, Version left, Version right) {
    return engine.derive(Logic.OR, List.of(left, right)).get(0);
  }

  public static Version andNot(Engine engine, Version left, Version right) {
    return engine.derive(Logic.AND_NOT, List.of(left, right)).get(0);
  }

  /** The rows whose cell passes a test, which runs once per dictionary entry. */
  public static Version where(Engine engine, Version cells, CellTest test) {
    return engine.derive(new Where(test), List.of(cells)).get(0);
  }

  /** Part of a memo key, so best written as a record or an enum. */
  public interface CellTest extends Serializable {
    boolean passes(@Nullable Object cell);
  }

  private record Where(CellTest test) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      Vector cells = block.input(0);
      return List.of(new BitVector(Vectors.rowsWhere(cells, test::passes), cells.size()));
    }
  }

  private enum Logic implements BlockFunction {
    AND,
    OR,
    AND_NOT;

    @Override
    public List<Vector> compute(Block block) {
      BitSet left = BitVector.copyTrueRows(block.input(0));
      BitSet right = BitVector.copyTrueRows(block.input(1));
      switch (this) {
        case AND -> left.and(right);
        case OR -> left.or(right);
        case AND_NOT -> left.andNot(right);
      }
      return List.of(new BitVector(left, block.input(0).size()));
    }
  }
}
