package dev.irefine.grid.grel.value;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.recon.Recon;
import org.jspecify.annotations.Nullable;

/** What {@code cell} and {@code cells.name} stand for. A null cell has no view. */
public record CellView(Object value, @Nullable Recon recon) implements Fields {
  public static @Nullable CellView of(@Nullable Object cell, @Nullable Recon recon) {
    return cell == null ? null : new CellView(cell, recon);
  }

  public @Nullable Object whole() {
    return Reconciled.of(value, recon);
  }

  @Override
  public @Nullable Object field(String name) {
    return switch (name) {
      case "value" -> value;
      case "recon" -> recon == null ? null : new ReconView(recon);
      case "errorMessage" -> value instanceof CellError error ? error.message() : null;
      default -> null;
    };
  }

  @Override
  public String type() {
    return "cell";
  }

  @Override
  public String toString() {
    return Cells.label(value);
  }
}
