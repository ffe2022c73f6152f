package dev.irefine.grid.index;

import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.vector.Vector;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The blocks that one computation has fetched from elsewhere. They are held softly, so that looking
 * things up in a table larger than memory is slow but not fatal.
 */
public final class BlockCache {
  private final Block origin;
  private final Map<Key, SoftReference<Object>> held = new HashMap<>();

  public BlockCache(Block origin) {
    this.origin = origin;
  }

  public Vector vector(Version version, int block) {
    return fetch(
        new Key(version, block, Vector.class), Vector.class, () -> origin.read(version, block));
  }

  /** A block of a mask, indexed. */
  public Ranks ranks(Version mask, int block) {
    return fetch(
        new Key(mask, block, Ranks.class), Ranks.class, () -> new Ranks(vector(mask, block)));
  }

  private <T> T fetch(Key key, Class<T> type, Supplier<T> read) {
    SoftReference<Object> reference = held.get(key);
    T value = reference == null ? null : type.cast(reference.get());
    if (value == null) {
      value = read.get();
      held.put(key, new SoftReference<>(value));
    }
    return value;
  }

  private record Key(Version version, int block, Class<?> type) {}
}
