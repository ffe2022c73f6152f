package dev.irefine.engine.state;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which rows a grid has. A removed row stays <em>stored</em> in its block, and only stops being
 * <em>live</em>. So removing rows changes just a mask, and copies no column.
 *
 * @param everyRow true in each stored row, removed ones too; it stands for the layout of the blocks
 * @param live true in each row that the grid has
 */
public record RowSet(Engine engine, ColumnVersion everyRow, ColumnVersion live) {
  /** All the rows of a version. Runs a Spark job to count them, unless the result is cached. */
  public static RowSet of(Engine engine, ColumnVersion anyColumn) {
    List<ColumnVersion> inputs = List.of(anyColumn);
    ColumnVersion everyRow = engine.derive(new Fill(true), inputs).get(0);
    var rows = new RowSet(engine, everyRow, everyRow);
    // A page reads the stars, so counting a column of no stars saves it a job.
    List<ColumnVersion> counted = List.of(rows.constant(false));
    Offsets sizes =
        engine.remember(
            Count.STORED, inputs, () -> new Offsets(engine.query(Count.STORED, counted)));
    engine.remember(Count.TRUE, List.of(everyRow), () -> sizes);
    return rows;
  }

  /** Caches the rows in each block of a version, so that {@link #of} need not run a job. */
  public static void noteSizes(Engine engine, ColumnVersion version, Offsets sizes) {
    engine.note(Count.STORED, List.of(version), sizes);
  }

  /** Every stored row, removed ones too. */
  public RowSet stored() {
    return withLive(everyRow);
  }

  /** A column with the same cell in every row. */
  public ColumnVersion constant(@Nullable Object cell) {
    return engine.derive(new Fill(cell), List.of(everyRow)).get(0);
  }

  /** The rows in which a version of booleans holds true. */
  public RowSet keep(ColumnVersion selected) {
    if (selected.equals(everyRow)) {
      return this;
    }
    return withLive(live.equals(everyRow) ? selected : Masks.and(engine, live, selected));
  }

  public RowSet remove(ColumnVersion selected) {
    return withLive(Masks.andNot(engine, live, selected));
  }

  /** The number of live rows before each block. Runs a Spark job, unless the result is cached. */
  public Offsets offsets() {
    List<ColumnVersion> inputs = List.of(live);
    return engine.remember(Count.TRUE, inputs, () -> new Offsets(engine.query(Count.TRUE, inputs)));
  }

  /** Caches each block's count of live rows, so that {@link #offsets} need not run a job. */
  public void noteCounts(List<Integer> counts) {
    engine.note(Count.TRUE, List.of(live), new Offsets(counts));
  }

  /** Whether {@link #count} needs no job. */
  public boolean isCounted() {
    return engine.recall(Count.TRUE, List.of(live)).isPresent();
  }

  public long count() {
    return offsets().total();
  }

  private RowSet withLive(ColumnVersion mask) {
    return new RowSet(engine, everyRow, mask);
  }

  private enum Count implements BlockQuery<Integer> {
    STORED,
    TRUE;

    @Override
    public Integer answer(Block block) {
      Vector vector = block.input(0);
      return this == STORED ? vector.size() : BitVector.copyTrueRows(vector).cardinality();
    }
  }

  private record Fill(@Nullable Object cell) implements BlockFunction {
    @Override
    public boolean isCheap() {
      return true;
    }

    @Override
    public List<Vector> compute(Block block) {
      return List.of(new ConstantVector(cell, block.input(0).size()));
    }
  }
}
