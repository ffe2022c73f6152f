package dev.irefine.grid.vector;

import org.jspecify.annotations.Nullable;

/** The same cell in every row. */
public record ConstantVector(@Nullable Object cell, int size) implements Vector {
  @Override
  public @Nullable Object get(int row) {
    return cell;
  }

  @Override
  public long bytes() {
    return ObjectVector.bytesOf(cell);
  }

  @Override
  public Vector take(int[] rows) {
    return new ConstantVector(cell, rows.length);
  }
}
