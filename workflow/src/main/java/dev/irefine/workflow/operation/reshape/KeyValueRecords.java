package dev.irefine.workflow.operation.reshape;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Groups a table that has only a key column and a value column into records. A record starts
 * wherever the table's first key recurs, and at each row without a key. The nth value of a key
 * belongs in the record's nth row.
 *
 * <p>The inputs are the live rows, the rows with a key, the keys and the values. The outputs are
 * each row's record number, and its row number within that record.
 *
 * @param entering the tally at the top of each block
 */
record KeyValueRecords(List<String> names, List<Tally> entering) implements BlockFunction {
  static List<ColumnVersion> of(RowSet rows, PivotKeys keys, ColumnVersion values) {
    Engine engine = rows.engine();
    List<ColumnVersion> inputs = List.of(rows.live(), keys.rows().live(), keys.cells(), values);
    var blockTally = new BlockTally(keys.names());
    List<Tally> entering =
        engine.remember(blockTally, inputs, () -> chain(engine.query(blockTally, inputs)));
    return engine.derive(new KeyValueRecords(keys.names(), entering), inputs);
  }

  @Override
  public int outputs() {
    return 2;
  }

  @Override
  public List<Vector> compute(Block block) {
    var records = new long[block.input(0).size()];
    var lines = new long[records.length];
    scan(block, names, entering.get(block.index()), records, lines);
    return List.of(new NumberVector(records), new NumberVector(lines));
  }

  /** Fills in the two numbers of each row, and returns the tally at the bottom of the block. */
  private static Tally scan(
      Block block, List<String> names, Tally above, long[] records, long[] lines) {
    BitSet keyed = BitVector.copyTrueRows(block.input(1));
    long[] keys = PivotKeys.numbers(block.input(2), names);
    BitSet filled = Vectors.rowsWhere(block.input(3), Objects::nonNull);
    long recordNumber = above.records;
    Map<Long, Long> values = new HashMap<>(above.values);
    for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
      if (!keyed.get(row) || keys[row] == 0) {
        recordNumber++;
        values = new HashMap<>();
      }
      records[row] = recordNumber;
      lines[row] = values.getOrDefault(keys[row], 0L);
      if (keyed.get(row) && filled.get(row)) {
        values.put(keys[row], lines[row] + 1);
      }
    }
    return new Tally(recordNumber, values);
  }

  private static List<Tally> chain(List<Tally> blocks) {
    var entering = new ArrayList<Tally>();
    Tally tally = Tally.NONE;
    for (Tally block : blocks) {
      entering.add(tally);
      tally = tally.plus(block);
    }
    return entering;
  }

  /** How many records have started, and how many values each key has in the last of them. */
  record Tally(long records, Map<Long, Long> values) implements Serializable {
    static final Tally NONE = new Tally(0, Map.of());

    Tally plus(Tally later) {
      var sum = new HashMap<>(later.values);
      if (later.records == 0) {
        values.forEach((key, count) -> sum.merge(key, count, Long::sum));
      }
      return new Tally(records + later.records, sum);
    }
  }

  private record BlockTally(List<String> names) implements BlockQuery<Tally> {
    @Override
    public Tally answer(Block block) {
      var unread = new long[block.input(0).size()];
      return scan(block, names, Tally.NONE, unread, unread);
    }
  }
}
