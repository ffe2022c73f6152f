package dev.irefine.engine.sort;

import dev.irefine.engine.rows.RowGather;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.rows.TableSize;
import dev.irefine.engine.sort.SortKeys.Bound;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.spark.RoutedRows;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Records;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stable sort in one shuffle. Bounds drawn from a sample cut the keys into ranges of about a
 * block each. A row's address breaks ties, so any number of equal keys still spreads evenly.
 *
 * <p>Where {@link RowGather} suits the table, only the rows' addresses are shuffled. The order then
 * depends on the keys alone, so a change to another column finds it in the cache.
 *
 * <p>Its inputs are the live rows, {@code criteria} columns of keys, and the columns to move.
 */
public record SampleSort(List<Bound> bounds, int criteria, int outputs) implements Exchange {
  /**
   * The grid with its rows, or its records, sorted. Stars and flags move with their rows. There
   * must be at least one criterion.
   *
   * @param records what to keep together, or null to sort single rows
   * @param lenient whether to read and round numbers as OpenRefine does
   */
  public static GridState sort(
      GridState grid, List<Criterion> criteria, @Nullable Records records, boolean lenient) {
    return sort(grid, grid, criteria, records, lenient);
  }

  /** The same, by the columns of another grid that has the same layout. */
  static GridState sort(
      GridState grid,
      GridState keyed,
      List<Criterion> criteria,
      @Nullable Records records,
      boolean lenient) {
    Engine engine = grid.engine();
    var inputs = new ArrayList<>(List.of(grid.rows().live()));
    for (Criterion criterion : criteria) {
      ColumnVersion keys =
          engine
              .derive(
                  new Ordering.Keys(criterion.ordering(), lenient),
                  List.of(keyed.cells(criterion.column())))
              .get(0);
      inputs.add(records == null ? keys : RecordKeys.of(records, criterion.ordering(), keys));
    }
    List<ColumnVersion> contents = RowLayouts.contents(grid);
    List<TableSize> sizes = TableSize.ofEachBlock(engine, contents);
    List<Bound> bounds = RangeSampler.bounds(engine, List.copyOf(inputs), sizes);
    boolean gathers = RowGather.suits(engine, sizes);
    List<ColumnVersion> moved = gathers ? List.of(RowGather.addresses(grid.rows())) : contents;
    inputs.addAll(moved);
    List<ColumnVersion> sorted =
        engine.exchange(new SampleSort(bounds, criteria.size(), moved.size()), inputs);
    return RowLayouts.grid(
        engine, grid.names(), gathers ? RowGather.of(engine, sorted.get(0), contents) : sorted);
  }

  @Override
  public int blocks() {
    return bounds.size() + 1;
  }

  @Override
  public int columnsSent() {
    return criteria + outputs;
  }

  @Override
  public RoutedRows scatter(Block block) {
    List<Vector> sent = ShuffleBlocks.from(1, block.inputs());
    return RoutedRows.of(
        sent,
        BitVector.copyTrueRows(block.input(0)).stream(),
        SortKeys.ranges(sent.subList(0, criteria), block.index(), bounds));
  }

  /** Rows arrive in their old order, so a stable sort by key alone breaks ties by address. */
  @Override
  public List<Vector> gather(int block, List<Vector> received) {
    return ShuffleBlocks.take(
        ShuffleBlocks.from(criteria, received), SortKeys.order(received.subList(0, criteria)));
  }
}
