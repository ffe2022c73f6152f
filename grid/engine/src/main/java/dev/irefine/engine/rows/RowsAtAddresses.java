package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.spark.RoutedRows;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the rows of one table that a column of {@link RowAddress}es in another points to. The
 * shuffle carries one bit for each row, in words of 64 with the address of the first. The bits of a
 * small table pass through the driver instead.
 */
public record RowsAtAddresses(int blocks) implements Exchange {
  /** Those of {@code targets} whose address is in one of {@code rows}. Runs a Spark job now. */
  public static RowSet of(RowSet targets, RowSet rows, ColumnVersion addresses) {
    Engine engine = targets.engine();
    List<ColumnVersion> inputs = List.of(rows.live(), addresses);
    ColumnVersion marks;
    if (SingleBlock.mayFit(targets)) {
      var search = new Marking(targets.stored().offsets());
      BitSet marked = engine.remember(search, inputs, () -> engine.aggregate(search, inputs));
      marks = engine.derive(new Marks(search.stored, marked), List.of(targets.everyRow())).get(0);
    } else {
      marks = engine.exchange(new RowsAtAddresses(targets.live().blocks()), inputs).get(0);
    }
    // A mask has the length of its first operand, and the marks end at the last marked row.
    return new RowSet(engine, targets.everyRow(), Masks.and(engine, targets.live(), marks));
  }

  @Override
  public int outputs() {
    return 1;
  }

  @Override
  public int columnsSent() {
    return 2;
  }

  @Override
  public RoutedRows scatter(Block block) {
    long[] addresses = NumberVector.longsOf(block.input(1));
    long[] marked =
        BitVector.copyTrueRows(block.input(0)).stream()
            .mapToLong(row -> addresses[row])
            .filter(address -> address != RowAddress.NONE)
            .sorted()
            .toArray();
    var starts = new long[marked.length];
    var words = new long[marked.length];
    int count = 0;
    for (long address : marked) {
      int bit = RowAddress.row(address) % Long.SIZE;
      if (count == 0 || starts[count - 1] != address - bit) {
        starts[count++] = address - bit;
      }
      words[count - 1] |= 1L << bit;
    }
    return ShuffleBlocks.reply(
        List.of(new NumberVector(starts), new NumberVector(words)), IntStream.range(0, count));
  }

  @Override
  public List<Vector> gather(int block, List<Vector> received) {
    long[] starts = NumberVector.longsOf(received.get(0));
    long[] words = NumberVector.longsOf(received.get(1));
    var marks = new BitSet();
    for (int i = 0; i < starts.length; i++) {
      for (long word = words[i]; word != 0; word &= word - 1) {
        marks.set(RowAddress.row(starts[i]) + Long.numberOfTrailingZeros(word));
      }
    }
    return List.of(new BitVector(marks, marks.length()));
  }

  /** Sets a bit for each stored row of the targets that a mask and its addresses point to. */
  private record Marking(Offsets stored) implements Aggregation<BitSet> {
    @Override
    public BitSet empty() {
      return new BitSet();
    }

    @Override
    public BitSet add(BitSet marked, Block block) {
      BitSet rows = BitVector.copyTrueRows(block.input(0));
      long[] addresses = NumberVector.longsOf(block.input(1));
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        if (addresses[row] != RowAddress.NONE) {
          marked.set((int) RowAddress.position(addresses[row], stored));
        }
      }
      return marked;
    }

    @Override
    public BitSet merge(BitSet earlier, BitSet later) {
      earlier.or(later);
      return earlier;
    }
  }

  private record Marks(Offsets stored, BitSet marked) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int start = (int) stored.start(block.index());
      int size = stored.count(block.index());
      return List.of(new BitVector(marked.get(start, start + size), size));
    }
  }
}
