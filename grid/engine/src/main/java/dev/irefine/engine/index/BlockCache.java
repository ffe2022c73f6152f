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
 * Caches the other blocks that a task reads while it computes one block. The references are soft,
 * so a lookup in a table larger than memory is slow but does not run out of heap.
 */
public final class BlockCache {
  private final Block origin;
  private final Map<ColumnVersion, SoftValues<Vector>> vectors = new HashMap<>();
  private final Map<ColumnVersion, SoftValues<RowRanks>> ranks = new HashMap<>();

  public BlockCache(Block origin) {
    this.origin = origin;
  }

  public Vector vector(ColumnVersion version, int block) {
    return vectors
        .computeIfAbsent(version, SoftValues::new)
        .get(block, () -> origin.read(version, block));
  }

  /** One block of a mask, indexed to convert between stored rows and row numbers. */
  public RowRanks ranks(ColumnVersion mask, int block) {
    return ranks
        .computeIfAbsent(mask, SoftValues::new)
        .get(block, () -> new RowRanks(vector(mask, block)));
  }

  /** A softly referenced value for each block of one column version. */
  private static final class SoftValues<T> {
    private final List<@Nullable SoftReference<T>> held;

    SoftValues(ColumnVersion version) {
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
