package dev.irefine.grid.index;

import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.grel.Row;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Lays one grid's cells over another's rows, matching rows by their index. */
public record Realignment(RowFinder source, Offsets target) implements BlockFunction {

  /**
   * The columns, stars and flags of {@code grid}, over {@code rows}. Rows past its end are null.
   */
  public static GridState of(GridState grid, RowSet rows) {
    List<Version> versions =
        rows.engine()
            .derive(new Realignment(RowFinder.of(grid), rows.offsets()), List.of(rows.live()));
    List<String> names = grid.names();
    return new GridState(
        IntStream.range(0, names.size())
            .mapToObj(i -> new Column(names.get(i), versions.get(i)))
            .toList(),
        rows,
        versions.get(names.size()),
        versions.get(names.size() + 1));
  }

  @Override
  public int outputs() {
    return source.columns().size() + 2;
  }

  @Override
  public List<Version> consults() {
    return source.versions();
  }

  @Override
  public List<Vector> compute(Block block) {
    var cache = new BlockCache(block);
    int[] live = BitVector.copyTrueRows(block.input(0)).stream().toArray();
    long first = target.start(block.index());
    List<Row> rows =
        LongStream.range(first, Math.min(source.size(), first + live.length))
            .mapToObj(index -> source.row(cache, index))
            .toList();
    var readers = new ArrayList<Function<Row, @Nullable Object>>();
    IntStream.range(0, source.columns().size())
        .forEach(slot -> readers.add(row -> Reconciled.of(row.cell(slot), row.recon(slot))));
    readers.addAll(List.of(Row::starred, Row::flagged));
    var vectors = new ArrayList<Vector>();
    for (Function<Row, @Nullable Object> reader : readers) {
      var cells = new @Nullable Object[block.input(0).size()];
      for (int i = 0; i < rows.size(); i++) {
        cells[live[i]] = reader.apply(rows.get(i));
      }
      vectors.add(Vectors.of(cells));
    }
    return vectors;
  }
}
