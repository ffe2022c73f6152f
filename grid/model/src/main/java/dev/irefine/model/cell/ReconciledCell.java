package dev.irefine.model.cell;

import dev.irefine.model.recon.Recon;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A value together with its reconciliation data. Vectors return it only from {@code whole}, and
 * return the bare value from {@code get}, so code that reads values never meets one.
 */
public record ReconciledCell(Object value, Recon recon) implements Serializable {
  /** A whole cell: the value alone if either is null. */
  public static @Nullable Object of(@Nullable Object value, @Nullable Recon recon) {
    return value == null || recon == null ? value : new ReconciledCell(value, recon);
  }

  public static @Nullable Object valueOf(@Nullable Object whole) {
    return whole instanceof ReconciledCell cell ? cell.value : whole;
  }

  public static @Nullable Recon reconOf(@Nullable Object whole) {
    return whole instanceof ReconciledCell cell ? cell.recon : null;
  }

  /** A whole cell with another value. As in OpenRefine, an edit keeps the reconciliation data. */
  public static @Nullable Object edit(@Nullable Object whole, @Nullable Object value) {
    return of(value, reconOf(whole));
  }

  @Override
  public String toString() {
    return Cells.label(value);
  }
}
