package dev.irefine.engine.group;

import dev.irefine.engine.rows.BlockDivision;
import dev.irefine.engine.rows.CanonicalKeys;
import dev.irefine.engine.rows.Grouping;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.rows.SingleBlock;
import dev.irefine.engine.rows.TableSize;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.spark.RoutedRows;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Brings the rows of each key together, makes one row of them, and puts those rows in the order in
 * which their keys first appear. That takes two shuffles. Where the rows of either are few, one
 * task reads them all instead.
 *
 * @param blockRows the most rows to reduce in one block
 */
record KeyReduction(Engine engine, int blockRows) {
  /**
   * Returns the keys, and then the outputs of the reducer.
   *
   * @param inputs a mask, then {@code keys} key columns, and then what the reducer reads
   */
  List<ColumnVersion> run(List<ColumnVersion> inputs, int keys, Reducer reducer) {
    var reduce = new Reduce(keys, reducer);
    return SingleBlock.of(engine, inputs, blockRows)
        .map(all -> inUsualBlocks(engine.derive(reduce, all)))
        .orElseGet(() -> shuffled(inputs, reduce));
  }

  private List<ColumnVersion> shuffled(List<ColumnVersion> inputs, Reduce reduce) {
    Offsets offsets = new RowSet(engine, inputs.get(0), inputs.get(0)).offsets();
    double bytesPerRow = TableSize.of(engine, inputs).bytesPerRow();
    int rowsEach = Math.min(blockRows, TableSize.rowsPerBlock(engine.settings(), bytesPerRow));
    int blocks = (int) Math.max(1, (offsets.total() + rowsEach - 1) / rowsEach);
    List<ColumnVersion> groups =
        engine.exchange(new ByKey(blocks, offsets, reduce, inputs.size() - 1), inputs);
    return SingleBlock.of(engine, groups, blockRows)
        .map(all -> inUsualBlocks(engine.derive(new InOrder(reduce.outputs()), all)))
        .orElseGet(
            () -> engine.exchange(new ByPosition(blocks, rowsEach, reduce.outputs()), groups));
  }

  private List<ColumnVersion> inUsualBlocks(List<ColumnVersion> groups) {
    return BlockDivision.forRows(RowSet.of(engine, groups.get(0)), 1).cutStored(groups);
  }

  /** Makes one row of each group. It is part of a cache key, so write it as a record. */
  interface Reducer extends Serializable {
    int outputs();

    List<Vector> reduce(Grouping rows, List<Vector> columns);
  }

  /** Reduces a block that holds whole groups. The inputs are a mask and the columns. */
  private record Reduce(int keys, Reducer reducer) implements BlockFunction {
    @Override
    public int outputs() {
      return keys + reducer.outputs();
    }

    @Override
    public List<Vector> compute(Block block) {
      List<Vector> columns = ShuffleBlocks.from(1, block.inputs());
      return apply(Grouping.of(keysOf(columns), BitVector.copyTrueRows(block.input(0))), columns);
    }

    List<Vector> keysOf(List<Vector> columns) {
      return CanonicalKeys.of(columns.subList(0, keys));
    }

    List<Vector> apply(Grouping rows, List<Vector> columns) {
      var outputs = new ArrayList<>(ShuffleBlocks.take(columns.subList(0, keys), rows.firstRows()));
      outputs.addAll(reducer.reduce(rows, ShuffleBlocks.from(keys, columns)));
      return outputs;
    }
  }

  /**
   * Sends each row to a block chosen by its key, and reduces that block. The first output is the
   * position of each group's first row.
   */
  private record ByKey(int blocks, Offsets offsets, Reduce reduce, int width) implements Exchange {
    @Override
    public int outputs() {
      return 1 + reduce.outputs();
    }

    @Override
    public int columnsSent() {
      return 1 + width;
    }

    @Override
    public RoutedRows scatter(Block block) {
      int[] rows = BitVector.copyTrueRows(block.input(0)).stream().toArray();
      var positions = new long[block.input(0).size()];
      for (int i = 0; i < rows.length; i++) {
        positions[rows[i]] = offsets.start(block.index()) + i;
      }
      var sent = new ArrayList<>(block.inputs());
      sent.set(0, new NumberVector(positions));
      return ShuffleBlocks.routeByKey(
          sent, Arrays.stream(rows), reduce.keysOf(ShuffleBlocks.from(1, sent)), blocks);
    }

    @Override
    public List<Vector> gather(int block, List<Vector> received) {
      Grouping rows = Grouping.of(reduce.keysOf(ShuffleBlocks.from(1, received)));
      var outputs = new ArrayList<>(List.of(received.get(0).take(rows.firstRows())));
      outputs.addAll(reduce.apply(rows, ShuffleBlocks.from(1, received)));
      return outputs;
    }
  }

  /** Sorts a block by the positions in its first input, and drops them. */
  private record InOrder(int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return sorted(block.inputs());
    }

    static List<Vector> sorted(List<Vector> vectors) {
      long[] positions = NumberVector.longsOf(vectors.get(0));
      int size = positions.length;
      var packed = new long[size];
      Arrays.setAll(packed, row -> positions[row] * size + row);
      Arrays.sort(packed);
      var order = new int[size];
      Arrays.setAll(order, i -> (int) (packed[i] % size));
      return ShuffleBlocks.take(ShuffleBlocks.from(1, vectors), order);
    }
  }

  private record ByPosition(int blocks, int blockRows, int outputs) implements Exchange {
    @Override
    public int columnsSent() {
      return 1 + outputs;
    }

    @Override
    public RoutedRows scatter(Block block) {
      long[] positions = NumberVector.longsOf(block.input(0));
      return RoutedRows.of(
          block.inputs(),
          IntStream.range(0, positions.length),
          row -> (int) (positions[row] / blockRows));
    }

    @Override
    public List<Vector> gather(int block, List<Vector> received) {
      return InOrder.sorted(received);
    }
  }
}
