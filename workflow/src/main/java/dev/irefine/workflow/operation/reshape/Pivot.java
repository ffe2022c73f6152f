package dev.irefine.workflow.operation.reshape;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowAddress;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a new row of each founder, and sends cells to it, each into the column that its key names.
 *
 * <p>The inputs are the founders, the rows that send a cell, the address of each one's founder, the
 * keys, the cells, and the columns that founders bring along. A parcel lists entries: an address, a
 * column's number (none for a founder itself), a cell, and what is brought along.
 *
 * @param founders how many stand before each old block, which decides the new block that they join
 */
record Pivot(Offsets founders, int blockRows, List<String> names, Clash clash, int brought)
    implements Exchange {
  private static final int FOUNDER = -1;
  private static final int OWN_INPUTS = 5;
  private static final int HEADER_VECTORS = 3;

  /**
   * The new rows' founders, as {@link RowLayouts#sources} over one row for each founder; then the
   * columns brought along, and a column for each key.
   */
  static List<ColumnVersion> of(
      RowSet founders,
      PivotKeys keys,
      HashJoin targets,
      ColumnVersion cells,
      Clash clash,
      List<ColumnVersion> brought) {
    Engine engine = founders.engine();
    var inputs =
        new ArrayList<>(
            List.of(founders.live(), keys.rows().live(), targets.firsts(), keys.cells(), cells));
    inputs.addAll(brought);
    return engine.exchange(
        new Pivot(
            founders.offsets(), engine.settings().blockRows(), keys.names(), clash, brought.size()),
        inputs);
  }

  @Override
  public int blocks() {
    return newBlock(founders.blocks() - 1) + 1;
  }

  @Override
  public int outputs() {
    return 1 + brought + names.size();
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    long[] targets = NumberVector.longsOf(block.input(2));
    long[] keys = PivotKeys.numbers(block.input(3), names);
    int[] own = BitVector.copyTrueRows(block.input(0)).stream().toArray();
    int[] senders = senders(block.input(1), targets, keys);
    int[] rows = IntStream.concat(Arrays.stream(own), Arrays.stream(senders)).toArray();
    var addresses = new long[rows.length];
    var columns = new long[rows.length];
    Arrays.setAll(
        addresses, i -> i < own.length ? RowAddress.of(block.index(), rows[i]) : targets[rows[i]]);
    Arrays.setAll(columns, i -> i < own.length ? FOUNDER : keys[rows[i]]);
    var entries =
        new ArrayList<Vector>(List.of(new NumberVector(addresses), new NumberVector(columns)));
    entries.add(block.input(4).take(only(rows, own.length, rows.length)));
    entries.addAll(
        ShuffleBlocks.take(
            ShuffleBlocks.from(OWN_INPUTS, block.inputs()), only(rows, 0, own.length)));
    return ShuffleBlocks.route(
        entries, IntStream.range(0, rows.length), i -> newBlock(RowAddress.block(addresses[i])));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> shuffleBlocks) {
    List<Vector> entries = ShuffleBlocks.join(shuffleBlocks, HEADER_VECTORS + brought);
    long[] addresses = NumberVector.longsOf(entries.get(0));
    long[] columns = NumberVector.longsOf(entries.get(1));
    List<IntStream.Builder> byColumn =
        Stream.generate(IntStream::builder).limit(1L + names.size()).toList();
    for (int entry = 0; entry < columns.length; entry++) {
      byColumn.get((int) columns[entry] - FOUNDER).add(entry);
    }
    int[] own = byColumn.get(0).build().toArray();
    long[] rows = Arrays.stream(own).mapToLong(entry -> addresses[entry]).toArray();
    IntUnaryOperator founderOf = entry -> Arrays.binarySearch(rows, addresses[entry]);
    var layout = new PivotLayout(rows.length, founderOf, entries.get(2), clash);
    byColumn.subList(1, byColumn.size()).forEach(column -> layout.add(column.build().toArray()));
    int[] sources = layout.founders();
    var vectors = new ArrayList<>(List.of(RowLayouts.sources(Arrays.stream(sources))));
    vectors.addAll(
        ShuffleBlocks.take(
            ShuffleBlocks.take(ShuffleBlocks.from(HEADER_VECTORS, entries), own), sources));
    vectors.addAll(layout.columns());
    return vectors;
  }

  private int newBlock(int oldBlock) {
    return (int) (founders.start(oldBlock) / blockRows);
  }

  /** Leaves out the cells that a later one in the block replaces, so a crowded row stays light. */
  private int[] senders(Vector mask, long[] targets, long[] keys) {
    BitSet rows = BitVector.copyTrueRows(mask);
    if (clash == Clash.LAST_WINS) {
      var filled = new HashSet<Slot>();
      for (int row = rows.length() - 1; row >= 0; row = rows.previousSetBit(row - 1)) {
        rows.set(row, filled.add(new Slot(targets[row], keys[row])));
      }
    }
    return rows.stream().toArray();
  }

  /** The rows from one position up to another, and no row at the other positions. */
  private static int[] only(int[] rows, int from, int to) {
    return IntStream.range(0, rows.length)
        .map(i -> i >= from && i < to ? rows[i] : Vector.NO_ROW)
        .toArray();
  }

  /** What becomes of several cells for one place. */
  enum Clash {
    /** Each value after the first goes into a further row. */
    NEW_ROW,
    LAST_WINS,
    JOIN
  }

  private record Slot(long address, long column) {}
}
