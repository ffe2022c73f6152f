package dev.irefine.engine.sort;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Records;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives every row of a record the one key that the record sorts by. Its inputs are the live rows,
 * the rows that start records, and the rows' own keys.
 *
 * @param entering for each block, the key of the record that continues into it from above; {@code
 *     leaving} has the key of its last record, which may continue below
 */
record RecordKeys(Ordering ordering, List<String> entering, List<String> leaving)
    implements BlockFunction {
  /** The key of an empty range of rows. */
  private static final String NONE = "";

  static ColumnVersion of(Records records, Ordering ordering, ColumnVersion rowKeys) {
    Engine engine = records.rows().engine();
    List<ColumnVersion> inputs = List.of(records.rows().live(), records.starts(), rowKeys);
    var query = new EdgeQuery(ordering);
    RecordKeys keys =
        engine.remember(query, inputs, () -> chain(ordering, engine.query(query, inputs)));
    return engine.derive(keys, inputs).get(0);
  }

  @Override
  public List<Vector> compute(Block block) {
    BitSet starts = BitVector.copyTrueRows(block.input(1));
    int size = block.input(0).size();
    var keys = new ArrayList<>(List.of(entering.get(block.index())));
    var keyOfRow = new int[size];
    var parts = new Parts(ordering, block);
    for (int from = starts.nextSetBit(0), to; from >= 0; from = to) {
      to = starts.nextSetBit(from + 1);
      Arrays.fill(keyOfRow, from, to < 0 ? size : to, keys.size());
      keys.add(to < 0 ? leaving.get(block.index()) : parts.key(from, to));
    }
    return List.of(DictionaryVector.repeat(Vectors.of(keys), keyOfRow));
  }

  private static RecordKeys chain(Ordering ordering, List<Edges> blocks) {
    var entering = new ArrayList<String>();
    var leaving = new ArrayList<String>();
    String open = NONE;
    for (int block = 0; block < blocks.size(); block++) {
      Edges edges = blocks.get(block);
      open = merge(ordering, open, edges.head);
      if (edges.tail != null) {
        pad(entering, block + 1, open);
        pad(leaving, block, open);
        open = edges.tail;
      }
    }
    pad(entering, blocks.size(), open);
    pad(leaving, blocks.size(), open);
    return new RecordKeys(ordering, entering, leaving);
  }

  private static void pad(List<String> keys, int size, String key) {
    keys.addAll(Collections.nCopies(size - keys.size(), key));
  }

  private static String merge(Ordering ordering, String one, String other) {
    return one.equals(NONE) ? other : other.equals(NONE) ? one : ordering.preferred(one, other);
  }

  /**
   * The key of the rows before a block's first record start, and the key of its last record. The
   * tail is null if no record starts in the block.
   */
  private record Edges(String head, @Nullable String tail) implements Serializable {}

  private record EdgeQuery(Ordering ordering) implements BlockQuery<Edges> {
    @Override
    public Edges answer(Block block) {
      BitSet starts = BitVector.copyTrueRows(block.input(1));
      int size = block.input(0).size();
      var parts = new Parts(ordering, block);
      return starts.isEmpty()
          ? new Edges(parts.key(0, size), null)
          : new Edges(parts.key(0, starts.nextSetBit(0)), parts.key(starts.length() - 1, size));
    }
  }

  /** The parts of records that a block holds. */
  private record Parts(Ordering ordering, BitSet live, Vector rowKeys) {
    Parts(Ordering ordering, Block block) {
      this(ordering, BitVector.copyTrueRows(block.input(0)), block.input(2));
    }

    String key(int from, int to) {
      String key = NONE;
      for (int row = live.nextSetBit(from); row >= 0 && row < to; row = live.nextSetBit(row + 1)) {
        key = merge(ordering, key, Cells.label(rowKeys.get(row)));
      }
      return key;
    }
  }
}
