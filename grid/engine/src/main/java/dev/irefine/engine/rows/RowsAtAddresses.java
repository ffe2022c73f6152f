package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the rows of one table that a column of {@link RowAddress}es in another points to. The
 * shuffle carries one bit for each row.
 */
public record RowsAtAddresses(int blocks) implements Exchange {
  /** Those of {@code targets} whose address is in one of {@code rows}. Runs the shuffle now. */
  public static RowSet of(RowSet targets, RowSet rows, ColumnVersion addresses) {
    Engine engine = targets.engine();
    var exchange = new RowsAtAddresses(targets.live().blocks());
    ColumnVersion marks = engine.exchange(exchange, List.of(rows.live(), addresses)).get(0);
    // A mask has the length of its first operand, and the marks end at the last marked row.
    return new RowSet(engine, targets.everyRow(), Masks.and(engine, targets.live(), marks));
  }

  @Override
  public int outputs() {
    return 1;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    long[] addresses = NumberVector.longsOf(block.input(1));
    var marks = new BitSet[blocks];
    Arrays.setAll(marks, target -> new BitSet(0));
    BitVector.copyTrueRows(block.input(0)).stream()
        .filter(row -> addresses[row] != RowAddress.NONE)
        .forEach(
            row -> marks[RowAddress.block(addresses[row])].set(RowAddress.row(addresses[row])));
    return IntStream.range(0, blocks)
        .filter(target -> !marks[target].isEmpty())
        .boxed()
        .collect(Collectors.toMap(target -> target, target -> asVectors(marks[target])));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> shuffleBlocks) {
    var marks = new BitSet();
    shuffleBlocks.forEach(sent -> marks.or(BitVector.copyTrueRows(sent.get(0))));
    return asVectors(marks);
  }

  private static List<Vector> asVectors(BitSet marks) {
    return List.of(new BitVector(marks, marks.length()));
  }
}
