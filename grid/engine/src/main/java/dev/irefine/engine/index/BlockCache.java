package dev.irefine.engine.index;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.model.vector.Vector;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that one computation has fetched from elsewhere. They are held softly, so that looking
 * things up in a table larger than memory is slow but not fatal.
 */
public final class BlockCache {
  private final Block origin;
  private final Map<ColumnVersion, Shelf<Vector>> vectors = new HashMap<>();
  private final Map<ColumnVersion, Shelf<RowRanks>> ranks = new HashMap<>();

  public BlockCache(Block origin) {
    this.origin = origin;
  }

  public Vector vector(ColumnVersion version, int block) {
    return vectors
        .computeIfAbsent(version, Shelf::new)
        .get(block, () -> origin.read(version, block));
  }

  /** A block of a mask, indexed. */
  public RowRanks ranks(ColumnVersion mask, int block) {
    return ranks
        .computeIfAbsent(mask, Shelf::new)
        .get(block, () -> new RowRanks(vector(mask, block)));
  }

  /** Something for each block of one version. */
  private static final class Shelf<T> {
    private final List<@Nullable SoftReference<T>> held;

    Shelf(ColumnVersion version) {
      held = new ArrayList<>(Collections.nCopies(version.blocks(), null));
    }

    T get(int block, Supplier<T> read) {
      SoftReference<T> reference = held.get(block);
      T value = reference == null ? null : reference.get();
      if (value == null) {
        value = read.get();
        held.set(block, new SoftReference<>(value));
      }
      return value;
    }
  }
}
