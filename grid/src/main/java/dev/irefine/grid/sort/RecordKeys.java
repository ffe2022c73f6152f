package dev.irefine.grid.sort;

import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.BlockQuery;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Records;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Entries;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives every row of a record the one key that the record sorts by. Its inputs are the live rows,
 * the rows that start records, and the rows' own keys.
 *
 * @param entering for each block, the key of the record that is open at its top; {@code leaving} is
 *     that of the record that is open at its bottom
 */
record RecordKeys(Ordering ordering, List<String> entering, List<String> leaving)
    implements BlockFunction {
  /** Stands for the key of no rows. */
  private static final String NONE = "";

  static Version of(Records records, Ordering ordering, Version rowKeys) {
    Engine engine = records.rows().engine();
    List<Version> inputs = List.of(records.rows().live(), records.starts(), rowKeys);
    var survey = new Survey(ordering);
    RecordKeys keys =
        engine.remember(survey, inputs, () -> chain(ordering, engine.query(survey, inputs)));
    return engine.derive(keys, inputs).get(0);
  }

  @Override
  public List<Vector> compute(Block block) {
    List<String> parts = parts(ordering, block);
    parts.set(0, entering.get(block.index()));
    parts.set(parts.size() - 1, leaving.get(block.index()));
    BitSet starts = BitVector.copyTrueRows(block.input(1));
    var keys = new Object[block.input(0).size()];
    for (int row = 0, part = 0; row < keys.length; row++) {
      part += starts.get(row) ? 1 : 0;
      keys[row] = parts.get(part);
    }
    return List.of(Vectors.of(keys));
  }

  /** The key of the rows before the block's first start, and then of those from each start on. */
  private static List<String> parts(Ordering ordering, Block block) {
    BitSet starts = BitVector.copyTrueRows(block.input(1));
    String[] keys = Entries.labels(block.input(2));
    var parts = new ArrayList<String>();
    String key = NONE;
    for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
      if (starts.get(row)) {
        parts.add(key);
        key = NONE;
      }
      key = merge(ordering, key, keys[row]);
    }
    parts.add(key);
    return parts;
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

  /** The first of a block's parts, and the last if a record starts there. */
  private record Edges(String head, @Nullable String tail) implements Serializable {}

  private record Survey(Ordering ordering) implements BlockQuery<Edges> {
    @Override
    public Edges answer(Block block) {
      List<String> parts = parts(ordering, block);
      return new Edges(parts.get(0), parts.size() > 1 ? parts.get(parts.size() - 1) : null);
    }
  }
}
