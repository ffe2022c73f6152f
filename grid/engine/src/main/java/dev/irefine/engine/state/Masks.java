package dev.irefine.engine.state;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Boolean logic on masks. A mask is a column version of booleans that stands for a set of rows. */
public final class Masks {
  private Masks() {}

  public static ColumnVersion and(Engine engine, ColumnVersion left, ColumnVersion right) {
    return engine.derive(Logic.AND, List.of(left, right)).get(0);
  }

  public static ColumnVersion or(Engine engine, ColumnVersion left, ColumnVersion right) {
    return engine.derive(Logic.OR, List.of(left, right)).get(0);
  }

  public static ColumnVersion andNot(Engine engine, ColumnVersion left, ColumnVersion right) {
    return engine.derive(Logic.AND_NOT, List.of(left, right)).get(0);
  }

  /** The rows whose cell passes a test, which runs once per dictionary entry. */
  public static ColumnVersion where(Engine engine, ColumnVersion cells, CellTest test) {
    return engine.derive(new Where(test), List.of(cells)).get(0);
  }

  /** The rows whose cell is not blank. */
  public static ColumnVersion filled(Engine engine, ColumnVersion cells) {
    return where(engine, cells, new Filled());
  }

  /** The rows that hold at least some number, in a column of longs and nulls. */
  public static ColumnVersion atLeast(Engine engine, ColumnVersion longs, long least) {
    return where(engine, longs, new AtLeast(least));
  }

  /** A predicate on cells. It is part of a cache key, so write it as a record or an enum. */
  public interface CellTest extends Serializable {
    boolean passes(@Nullable Object cell);

    /** The rows that pass. A test may override it, to avoid making an object of each cell. */
    default BitSet rowsOf(Vector cells) {
      return Vectors.rowsWhere(cells, this::passes);
    }
  }

  private record Filled() implements CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return !Cells.isBlank(cell);
    }

    @Override
    public BitSet rowsOf(Vector cells) {
      return Vectors.filledRows(cells);
    }
  }

  private record AtLeast(long least) implements CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      return cell instanceof Long number && number >= least;
    }

    @Override
    public BitSet rowsOf(Vector cells) {
      NumberVector numbers = NumberVector.of(cells);
      return Vectors.rowsWhere(
          cells.size(), row -> !numbers.isNull(row) && numbers.longAt(row) >= least);
    }
  }

  private record Where(CellTest test) implements BlockFunction {
    @Override
    public boolean isCheap() {
      return true;
    }

    @Override
    public List<Vector> compute(Block block) {
      Vector cells = block.input(0);
      return List.of(new BitVector(test.rowsOf(cells), cells.size()));
    }
  }

  private enum Logic implements BlockFunction {
    AND,
    OR,
    AND_NOT;

    @Override
    public boolean isCheap() {
      return true;
    }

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
