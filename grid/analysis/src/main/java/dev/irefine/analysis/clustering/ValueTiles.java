package dev.irefine.analysis.clustering;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Distinct values, partitioned by hash into <em>tiles</em>: blocks small enough that two can be
 * compared all against all. Hashing gives every pair of tiles about the same work, even when all
 * values share an n-gram. A value's id encodes its tile and its row.
 */
record ValueTiles(ColumnVersion values, ColumnVersion counts) implements Serializable {
  /** The work grows as the square of the values, and with their length. */
  private static final int MAX_VALUES = 1_000_000;

  private static final int MAX_MEGABYTES = 64;

  /** Keeps the index of a tile to some tens of megabytes. */
  private static final int TILE_BYTES = 1 << 18;

  /**
   * There are sqrt(values) / 8 tiles, so the pairs of tiles grow linearly: some 800 for 100,000
   * values.
   */
  private static final int TILE_DIVISOR = 8;

  static ValueTiles of(DistinctValues distinct) {
    long count = distinct.count();
    long bytes = distinct.bytes();
    if (count > MAX_VALUES || bytes > (long) MAX_MEGABYTES << 20) {
      throw new Refusal(
          "cluster",
          "there are %s in %d MB, and nearest neighbours take at most %s in %d MB. Select fewer rows with a facet, or use a method with keys, such as fingerprint."
              .formatted(
                  Words.count(count, "distinct value"),
                  bytes >> 20,
                  Words.number(MAX_VALUES),
                  MAX_MEGABYTES));
    }
    double tiles = Math.max(Math.sqrt((double) count) / TILE_DIVISOR, (double) bytes / TILE_BYTES);
    List<ColumnVersion> repartitioned = distinct.repartitioned((int) tiles + 1).versions();
    return new ValueTiles(repartitioned.get(0), repartitioned.get(1));
  }

  int size() {
    return values.blocks();
  }

  List<ColumnVersion> versions() {
    return List.of(values, counts);
  }

  List<String> read(Block block, int tile) {
    Vector cells = block.read(values, tile);
    return IntStream.range(0, cells.size()).mapToObj(row -> Cells.label(cells.get(row))).toList();
  }

  int id(int tile, int row) {
    return row * size() + tile;
  }

  int tileOf(int id) {
    return id % size();
  }

  int rowOf(int id) {
    return id / size();
  }
}
