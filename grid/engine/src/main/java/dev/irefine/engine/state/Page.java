package dev.irefine.engine.state;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.LocalQuery;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A few rows, brought to the driver to be shown. */
public record Page(List<String> columns, List<Line> lines) {
  /** The most rows that the driver fetches at once. */
  public static final int MAX_ROWS = 10_000;

  /**
   * Reads only the blocks that hold the rows.
   *
   * @param matching the grid's rows, or some of them
   * @param offset how many of those to skip
   */
  public static Page of(GridState grid, RowSet matching, long offset, int limit) {
    var slice = new Slice(matching.offsets(), grid.rows().offsets(), offset, offset + limit);
    List<Integer> blocks = slice.matching.blocksHolding(slice.from, slice.to);
    return new Page(
        grid.names(),
        LocalQuery.run(grid.engine(), slice, inputs(grid, matching), blocks).stream()
            .flatMap(List::stream)
            .toList());
  }

  /** The rows at some positions of the grid, in the order given. */
  public static Page at(GridState grid, List<Long> positions) {
    var pick = new Pick(grid.rows().offsets(), positions.stream().sorted().toList());
    List<Integer> blocks = pick.positions.stream().map(pick.live::blockOf).distinct().toList();
    Map<Long, Line> lines =
        LocalQuery.run(grid.engine(), pick, inputs(grid, grid.rows()), blocks).stream()
            .flatMap(List::stream)
            .collect(Collectors.toMap(Line::index, line -> line));
    return new Page(grid.names(), positions.stream().map(lines::get).toList());
  }

  /** The number, counted from 1, of the first of some rows. There must be one. */
  public static long firstRowNumber(GridState grid, RowSet matching) {
    return of(grid.withColumns(List.of()), matching, 0, 1).lines.get(0).index + 1;
  }

  public Page firstColumns(int count) {
    return new Page(
        columns.subList(0, count),
        lines.stream()
            .map(
                line ->
                    new Line(
                        line.index, line.wholeCells.subList(0, count), line.starred, line.flagged))
            .toList());
  }

  private static List<ColumnVersion> inputs(GridState grid, RowSet matching) {
    var inputs =
        new ArrayList<>(List.of(matching.live(), grid.rows().live(), grid.stars(), grid.flags()));
    grid.columns().forEach(column -> inputs.add(column.cells()));
    return inputs;
  }

  /**
   * One row.
   *
   * @param index its position in the whole grid, from 0
   */
  public record Line(
      long index, List<@Nullable Object> wholeCells, boolean starred, boolean flagged)
      implements Serializable {
    /** The values, without any reconciliation data. */
    public List<@Nullable Object> cells() {
      var values = new ArrayList<>(wholeCells);
      values.replaceAll(ReconciledCell::valueOf);
      return values;
    }
  }

  private record Pick(Offsets live, List<Long> positions) implements BlockQuery<List<Line>> {
    @Override
    public List<Line> answer(Block block) {
      int[] rows = BitVector.copyTrueRows(block.input(1)).stream().toArray();
      long start = live.start(block.index());
      return positions.stream()
          .filter(index -> index >= start && index < start + rows.length)
          .map(index -> Slice.line(block.inputs(), rows[(int) (index - start)], index))
          .toList();
    }
  }

  private record Slice(Offsets matching, Offsets live, long from, long to)
      implements BlockQuery<List<Line>> {
    @Override
    public List<Line> answer(Block block) {
      BitSet matches = BitVector.copyTrueRows(block.input(0));
      BitSet rows = BitVector.copyTrueRows(block.input(1));
      var lines = new ArrayList<Line>();
      long index = live.start(block.index());
      long match = matching.start(block.index());
      for (int row = rows.nextSetBit(0); row >= 0 && match < to; row = rows.nextSetBit(row + 1)) {
        if (matches.get(row) && match++ >= from) {
          lines.add(line(block.inputs(), row, index));
        }
        index++;
      }
      return lines;
    }

    private static Line line(List<Vector> inputs, int row, long index) {
      var cells = new ArrayList<@Nullable Object>();
      inputs.subList(4, inputs.size()).forEach(column -> cells.add(column.whole(row)));
      return new Line(
          index,
          cells,
          Boolean.TRUE.equals(inputs.get(2).get(row)),
          Boolean.TRUE.equals(inputs.get(3).get(row)));
    }
  }
}
