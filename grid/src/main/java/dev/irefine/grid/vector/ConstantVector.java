package dev.irefine.grid.vector;

import java.util.Arrays;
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
    if (cell != null && Arrays.stream(rows).anyMatch(row -> row == NO_ROW)) {
      return Vector.super.take(rows);
    }
    return new ConstantVector(cell, rows.length);
  }
}
