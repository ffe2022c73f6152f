package dev.irefine.workflow.diff;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.irefine.analysis.profile.CellType;
import dev.irefine.engine.index.RowAlignment;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.CanonicalKeys;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.KeyRanks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.recon.Recon;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of an earlier table are which rows of a later one.
 *
 * @param old the earlier cells of the columns that both tables have, over the later rows
 * @param removed among the earlier rows
 * @param added among the later rows
 */
public record RowMatching(Method method, GridState old, RowSet removed, RowSet added) {
  /** How rows are told to be the same. */
  public enum Method {
    /** They are the same stored row, which holds until a step moves or inserts rows. */
    IDENTITY,
    POSITION,
    /** Their cells and marks are equal, so a row that changed counts as removed and added. */
    CONTENT,
    KEY
  }

  /**
   * By identity where that is possible, and otherwise by position or by content.
   *
   * @param earlier only with the columns that both have, under their later names
   */
  static RowMatching of(GridState earlier, GridState later, Method otherwise) {
    if (earlier.rows().everyRow().equals(later.rows().everyRow())) {
      return new RowMatching(
          Method.IDENTITY,
          earlier,
          earlier.rows().remove(later.rows().live()),
          later.rows().remove(earlier.rows().live()));
    }
    return otherwise == Method.POSITION ? byPosition(earlier, later) : byContent(earlier, later);
  }

  /** The keys must be distinct in each table. */
  static RowMatching byKey(GridState earlier, GridState later, List<String> keys) {
    HashJoin.Side before = keyed(earlier.projecting(keys), later.projecting(keys));
    HashJoin.Side after = keyed(later.projecting(keys), earlier.projecting(keys));
    HashJoin matches = HashJoin.of(after, before, cellsOf(earlier));
    List<Column> old =
        IntStream.range(0, earlier.columns().size())
            .mapToObj(i -> new Column(earlier.columns().get(i).name(), matches.taken().get(i)))
            .toList();
    RowSet added = later.rows().remove(matches.atLeast(later.engine(), 1));
    RowSet removed =
        earlier.rows().remove(HashJoin.of(before, after, List.of()).atLeast(later.engine(), 1));
    return new RowMatching(Method.KEY, later.withColumns(old), removed, added);
  }

  /**
   * Leaves out the rows whose whole key is blank, since nothing says which belong together.
   *
   * @param grid only the keys of one table, as {@code other} has those of the other
   */
  static HashJoin.Side keyed(GridState grid, GridState other) {
    var own = new HashJoin.Side(grid.rows(), cellsOf(grid));
    return new HashJoin.Side(
        BlankRule.VISIBLE_DATA.inAny(grid.rows(), own.columns()),
        CanonicalKeys.against(own, new HashJoin.Side(other.rows(), cellsOf(other))));
  }

  private static RowMatching byContent(GridState earlier, GridState later) {
    GridState old = later.projecting(earlier.names());
    if (earlier.columns().isEmpty()) {
      return new RowMatching(Method.CONTENT, old, earlier.rows(), later.rows());
    }
    HashJoin.Side before = contents(earlier);
    HashJoin.Side after = contents(old);
    return new RowMatching(Method.CONTENT, old, unmatched(before, after), unmatched(after, before));
  }

  /** Equal rows are numbered, so that a third copy is not taken for one of two earlier ones. */
  private static HashJoin.Side contents(GridState grid) {
    var inputs = new ArrayList<>(List.of(grid.stars(), grid.flags()));
    inputs.addAll(cellsOf(grid));
    var keys = new ArrayList<>(grid.engine().derive(new RowHash(), List.copyOf(inputs)));
    keys.add(KeyRanks.of(grid.rows(), List.copyOf(keys)).ranks());
    return new HashJoin.Side(grid.rows(), List.copyOf(keys));
  }

  private static RowSet unmatched(HashJoin.Side side, HashJoin.Side other) {
    return side.rows().remove(HashJoin.of(side, other, List.of()).atLeast(side.rows().engine(), 1));
  }

  private static RowMatching byPosition(GridState earlier, GridState later) {
    return new RowMatching(
        Method.POSITION,
        RowAlignment.of(earlier, later.rows()),
        from(earlier.rows(), later.rows().count()),
        from(later.rows(), earlier.rows().count()));
  }

  private static List<ColumnVersion> cellsOf(GridState grid) {
    return grid.columns().stream().map(Column::cells).toList();
  }

  /** The rows from an index on. */
  private static RowSet from(RowSet rows, long index) {
    return rows.keep(
        rows.engine().derive(new From(rows.offsets(), index), List.of(rows.live())).get(0));
  }

  private record From(Offsets offsets, long index) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      var rows = new BitSet();
      BitVector.copyTrueRows(block.input(0)).stream()
          .skip(Math.max(0, index - offsets.start(block.index())))
          .forEach(rows::set);
      return List.of(new BitVector(rows, block.input(0).size()));
    }
  }

  /** A hash of each row, in two halves of 64 bits. The inputs are stars, flags and the columns. */
  private record RowHash() implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      var high = new long[block.input(0).size()];
      var low = new long[high.length];
      BitSet stars = BitVector.copyTrueRows(block.input(0));
      BitSet flags = BitVector.copyTrueRows(block.input(1));
      List<Vector> columns = block.inputs().subList(2, block.inputs().size());
      for (int row = 0; row < high.length; row++) {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        hasher.putBoolean(stars.get(row)).putBoolean(flags.get(row));
        for (Vector column : columns) {
          putCell(hasher, column.whole(row));
        }
        ByteBuffer hash = ByteBuffer.wrap(hasher.hash().asBytes());
        high[row] = hash.getLong();
        low[row] = hash.getLong();
      }
      return List.of(new NumberVector(high), new NumberVector(low));
    }

    private static void putCell(Hasher hasher, @Nullable Object whole) {
      Object value = ReconciledCell.valueOf(whole);
      Recon recon = ReconciledCell.reconOf(whole);
      putText(hasher, CellType.of(value).name());
      putText(hasher, Cells.label(value));
      putText(hasher, recon == null ? "" : recon.toJson().toString());
    }

    private static void putText(Hasher hasher, String text) {
      hasher.putInt(text.length()).putUnencodedChars(text);
    }
  }
}
