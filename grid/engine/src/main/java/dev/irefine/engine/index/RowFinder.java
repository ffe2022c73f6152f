package dev.irefine.engine.index;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.GridRow;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.recon.Recon;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Random access to a grid's rows and records by index. It is serializable, so that tasks can use
 * it.
 */
public record RowFinder(
    List<String> names,
    List<ColumnVersion> columns,
    ColumnVersion stars,
    ColumnVersion flags,
    Numbering rows,
    Numbering records)
    implements Serializable {

  /** Runs Spark jobs to number the rows and records, unless their results are cached. */
  public static RowFinder of(GridState grid) {
    return new RowFinder(
        grid.names(),
        grid.columns().stream().map(Column::cells).toList(),
        grid.stars(),
        grid.flags(),
        Numbering.of(grid.rows()),
        Numbering.of(Records.of(grid).firstRows()));
  }

  public List<ColumnVersion> versions() {
    return Stream.concat(columns.stream(), Stream.of(stars, flags, rows.mask, records.mask))
        .toList();
  }

  public long size() {
    return rows.offsets.total();
  }

  /** The row of an index below {@link #size}. Its cells are fetched as they are read. */
  public GridRow row(BlockCache cache, long index) {
    int block = rows.offsets.blockOf(index);
    return new LazyRow(this, cache, index, block, rows.storedRow(cache, block, index));
  }

  /** The record that holds a stored row. Its rows are fetched as they are read. */
  public GridRow.RowGroup record(BlockCache cache, int block, int storedRow) {
    long record = records.before(cache, block, storedRow + 1) - 1;
    long from = firstRowOf(cache, record);
    int count = Math.toIntExact(firstRowOf(cache, record + 1) - from);
    return new GridRow.RowGroup(
        record,
        new AbstractList<>() {
          @Override
          public GridRow get(int position) {
            return row(cache, from + Objects.checkIndex(position, count));
          }

          @Override
          public int size() {
            return count;
          }
        });
  }

  private long firstRowOf(BlockCache cache, long record) {
    if (record == records.offsets.total()) {
      return size();
    }
    int block = records.offsets.blockOf(record);
    return rows.before(cache, block, records.storedRow(cache, block, record));
  }

  /** Numbers the rows of a mask across blocks. */
  public record Numbering(ColumnVersion mask, Offsets offsets) implements Serializable {
    static Numbering of(RowSet rows) {
      return new Numbering(rows.live(), rows.offsets());
    }

    long before(BlockCache cache, int block, int storedRow) {
      return offsets.start(block) + cache.ranks(mask, block).before(storedRow);
    }

    int storedRow(BlockCache cache, int block, long number) {
      return cache.ranks(mask, block).row((int) (number - offsets.start(block)));
    }
  }

  private record LazyRow(RowFinder grid, BlockCache cache, long index, int block, int storedRow)
      implements GridRow {
    @Override
    public List<String> columns() {
      return grid.names;
    }

    @Override
    public @Nullable Object cell(int slot) {
      return read(grid.columns.get(slot));
    }

    @Override
    public @Nullable Recon recon(int slot) {
      return ReconciledCell.reconOf(cache.vector(grid.columns.get(slot), block).whole(storedRow));
    }

    @Override
    public boolean starred() {
      return Boolean.TRUE.equals(read(grid.stars));
    }

    @Override
    public boolean flagged() {
      return Boolean.TRUE.equals(read(grid.flags));
    }

    @Override
    public RowGroup record() {
      return grid.record(cache, block, storedRow);
    }

    private @Nullable Object read(ColumnVersion version) {
      return cache.vector(version, block).get(storedRow);
    }
  }
}
