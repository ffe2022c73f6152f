package dev.irefine.expressions.grel.value;

import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.recon.Recon;
import org.jspecify.annotations.Nullable;

/** The value of {@code cell} and of {@code cells.name}. For a null cell, that value is null. */
public record CellFields(Object value, @Nullable Recon recon) implements HasFields {
  public static @Nullable CellFields of(@Nullable Object cell, @Nullable Recon recon) {
    return cell == null ? null : new CellFields(cell, recon);
  }

  public @Nullable Object whole() {
    return ReconciledCell.of(value, recon);
  }

  @Override
  public @Nullable Object field(String name) {
    return switch (name) {
      case "value" -> value;
      case "recon" -> recon == null ? null : new ReconFields(recon);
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
