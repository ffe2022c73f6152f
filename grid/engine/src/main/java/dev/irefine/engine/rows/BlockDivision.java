package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import dev.irefine.model.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/**
 * A way to cut blocks that are too large into parts, which takes no shuffle. The parts hold only
 * the live rows.
 *
 * @param parts how many new blocks each old one gives
 */
public record BlockDivision(RowSet rows, Offsets parts) {
  /** Cutting copies every column, so a block is cut only if it is this many times too large. */
  private static final int SLACK = 4;

  /** Makes blocks that are not too large once each row has become {@code growth} rows. */
  public static BlockDivision forRows(RowSet rows, int growth) {
    long usual = rows.engine().settings().blockRows();
    Offsets sizes = rows.offsets();
    return of(rows, block -> (long) sizes.count(block) * growth / usual);
  }

  /**
   * Makes blocks in which a column has about this many bytes, were no cell shared between rows.
   * Runs a Spark job, unless the result is cached.
   */
  public static BlockDivision forBytes(RowSet rows, ColumnVersion cells, long bytes) {
    Engine engine = rows.engine();
    List<ColumnVersion> inputs = List.of(cells);
    List<Long> sizes =
        engine.remember(new DecodedBytes(), inputs, () -> engine.query(new DecodedBytes(), inputs));
    return of(rows, block -> sizes.get(block) / Math.max(1, bytes));
  }

  private static BlockDivision of(RowSet rows, IntToLongFunction wantedParts) {
    Offsets sizes = rows.offsets();
    var parts = new ArrayList<Integer>();
    for (int block = 0; block < sizes.blocks(); block++) {
      long wanted = wantedParts.applyAsLong(block);
      parts.add(wanted < SLACK ? 1 : (int) Math.max(1, Math.min(sizes.count(block), wanted)));
    }
    return new BlockDivision(rows, new Offsets(parts));
  }

  /** A grid of these rows, in the new blocks. */
  public GridState cut(GridState grid) {
    return changesNothing()
        ? grid
        : RowLayouts.grid(grid.engine(), grid.names(), cut(RowLayouts.contents(grid)))
            .withRecordColumns(grid.recordColumns());
  }

  public List<ColumnVersion> cut(List<ColumnVersion> versions) {
    if (!changesNothing()) {
      RowLayouts.store(rows.engine(), withLiveRows(versions));
    }
    return cutStored(versions);
  }

  /** Cuts versions that a job has just stored. Counting the rows of the first then takes no job. */
  public List<ColumnVersion> cutStored(List<ColumnVersion> versions) {
    if (changesNothing()) {
      return versions;
    }
    List<ColumnVersion> cut =
        versions.stream().map(cells -> overParts(new LastInput(), List.of(cells)).get(0)).toList();
    RowSet.noteSizes(rows.engine(), cut.get(0), partSizes());
    return cut;
  }

  /**
   * Derives versions in the new blocks, without storing the parts of its inputs. The function gets
   * the live rows, and then those inputs.
   */
  public List<ColumnVersion> derive(BlockFunction function, List<ColumnVersion> inputs) {
    if (changesNothing()) {
      return rows.engine().derive(function, withLiveRows(inputs));
    }
    RowLayouts.store(rows.engine(), withLiveRows(inputs));
    return overParts(function, inputs);
  }

  private Offsets partSizes() {
    Offsets live = rows.offsets();
    var sizes = new ArrayList<Integer>();
    for (int old = 0; old < parts.blocks(); old++) {
      for (int part = 0; part < parts.count(old); part++) {
        sizes.add(
            startOf(part + 1, parts.count(old), live.count(old))
                - startOf(part, parts.count(old), live.count(old)));
      }
    }
    return new Offsets(sizes);
  }

  private static int startOf(long part, int parts, int rows) {
    return (int) (part * rows / parts);
  }

  private boolean changesNothing() {
    return parts.total() == parts.blocks();
  }

  private List<ColumnVersion> withLiveRows(List<ColumnVersion> versions) {
    return Stream.concat(Stream.of(rows.live()), versions.stream()).toList();
  }

  private List<ColumnVersion> overParts(BlockFunction function, List<ColumnVersion> inputs) {
    return rows.engine()
        .rearrange(
            new OnPart(parts, function, withLiveRows(inputs)), Math.toIntExact(parts.total()));
  }

  /**
   * Applies a function to one part of an old block. The first of its other inputs is the live rows.
   */
  private record OnPart(Offsets parts, BlockFunction function, List<ColumnVersion> otherInputs)
      implements BlockFunction {
    @Override
    public int outputs() {
      return function.outputs();
    }

    @Override
    public List<Vector> compute(Block block) {
      int old = parts.blockOf(block.index());
      long part = block.index() - parts.start(old);
      int[] live = BitVector.copyTrueRows(block.read(otherInputs.get(0), old)).stream().toArray();
      int[] own =
          Arrays.copyOfRange(
              live,
              startOf(part, parts.count(old), live.length),
              startOf(part + 1, parts.count(old), live.length));
      Stream<Vector> cells =
          otherInputs.stream().skip(1).map(input -> block.read(input, old).take(own));
      return function.compute(
          new Part(
              block,
              VectorBudget.collect(
                  Stream.concat(Stream.of(new ConstantVector(true, own.length)), cells))));
    }
  }

  private record Part(Block whole, List<Vector> inputs) implements Block {
    @Override
    public int index() {
      return whole.index();
    }

    @Override
    public Vector read(ColumnVersion version, int block) {
      return whole.read(version, block);
    }
  }

  private record LastInput() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return List.of(block.input(block.inputs().size() - 1));
    }
  }

  private record DecodedBytes() implements BlockQuery<Long> {
    @Override
    public Long answer(Block block) {
      return Vectors.decodedBytes(block.input(0));
    }
  }
}
