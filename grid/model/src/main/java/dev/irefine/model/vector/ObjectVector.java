package dev.irefine.model.vector;

import dev.irefine.model.cell.ReconciledCell;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * The fallback vector, for any serializable objects: cells of mixed types, reconciled cells, and
 * intermediate results such as arrays.
 */
public final class ObjectVector implements Vector {
  private static final long serialVersionUID = 1;
  private static final int OBJECT_BYTES = 48;
  private static final long RECON_PART_BYTES = 320;

  private final @Nullable Object[] cells;

  /** Zero until it has been measured. */
  private volatile long bytes;

  public ObjectVector(@Nullable Object[] cells) {
    this.cells = cells;
  }

  /** The bytes of a cell beyond those that any object takes. Text counts one for a character. */
  static long contentBytes(@Nullable Object cell) {
    if (cell instanceof String text) {
      return text.length();
    }
    return cell == null || cell instanceof Number ? 0 : bytesOf(cell) - OBJECT_BYTES;
  }

  static long bytesOf(@Nullable Object cell) {
    // Numbers come first, since a failed test for an interface is slow.
    if (cell instanceof Number) {
      return OBJECT_BYTES;
    } else if (cell instanceof Collection<?> elements) {
      return OBJECT_BYTES + elements.stream().mapToLong(ObjectVector::bytesOf).sum();
    } else if (cell instanceof ReconciledCell whole) {
      return bytesOf(whole.value()) + RECON_PART_BYTES * (1 + whole.recon().candidates().size());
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
    return ReconciledCell.valueOf(cells[row]);
  }

  @Override
  public @Nullable Object whole(int row) {
    return cells[row];
  }

  @Override
  public long bytes() {
    if (bytes == 0) {
      bytes = Arrays.stream(cells).mapToLong(ObjectVector::bytesOf).sum();
    }
    return bytes;
  }
}
