package dev.irefine.grid.vector;

import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Anything serializable: mixed cells, and what the engine keeps beside them. */
public final class ObjectVector implements Vector {
  private static final long serialVersionUID = 1;
  private static final int OBJECT_BYTES = 48;

  private final @Nullable Object[] cells;

  public ObjectVector(@Nullable Object[] cells) {
    this.cells = cells;
  }

  static long bytesOf(@Nullable Object cell) {
    if (cell instanceof Collection<?> elements) {
      return OBJECT_BYTES + elements.stream().mapToLong(ObjectVector::bytesOf).sum();
    }
    return OBJECT_BYTES
        + (cell instanceof String text ? (long) Character.BYTES * text.length() : 0);
  }

  @Override
  public int size() {
    return cells.length;
  }

  @Override
  public @Nullable Object get(int row) {
    return cells[row];
  }

  @Override
  public long bytes() {
    return Arrays.stream(cells).mapToLong(ObjectVector::bytesOf).sum();
  }
}
