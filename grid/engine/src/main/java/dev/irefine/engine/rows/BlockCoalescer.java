package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Concatenates any number of freshly loaded grids, merging small blocks up to the usual size. */
public final class BlockCoalescer {
  private BlockCoalescer() {}

  /** Computes and stores every block now. A grid that lacks one of the columns has nulls there. */
  public static GridState of(List<GridState> grids, List<String> names) {
    Engine engine = grids.get(0).engine();
    var blocks = new ArrayList<List<Piece>>(List.of(new ArrayList<>()));
    int rows = 0;
    for (GridState grid : grids) {
      Map<String, ColumnVersion> cells =
          grid.columns().stream().collect(Collectors.toMap(Column::name, Column::cells));
      Offsets sizes = grid.rows().offsets();
      for (int block = 0; block < sizes.blocks(); block++) {
        if (rows > 0 && rows + sizes.count(block) > engine.settings().blockRows()) {
          blocks.add(new ArrayList<>());
          rows = 0;
        }
        blocks.get(blocks.size() - 1).add(new Piece(cells, block, sizes.count(block)));
        rows += sizes.count(block);
      }
    }
    return GridState.of(engine, names, engine.generate(new Join(blocks, names), blocks.size()));
  }

  private record Piece(Map<String, ColumnVersion> cells, int block, int rows)
      implements Serializable {
    Vector read(Block reader, String name) {
      ColumnVersion version = cells.get(name);
      return version == null ? new ConstantVector(null, rows) : reader.read(version, block);
    }
  }

  /**
   * Does not list its sources in {@link #otherInputs}, so that they are released and the data is
   * not cached twice.
   */
  private record Join(List<List<Piece>> blocks, List<String> names) implements BlockFunction {
    @Override
    public int outputs() {
      return names.size();
    }

    @Override
    public List<Vector> compute(Block block) {
      List<Piece> pieces = blocks.get(block.index());
      return names.stream()
          .map(
              name ->
                  Concatenation.of(pieces.stream().map(piece -> piece.read(block, name)).toList()))
          .toList();
    }
  }
}
