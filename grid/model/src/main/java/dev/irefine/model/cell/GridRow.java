package dev.irefine.model.cell;

import dev.irefine.model.recon.Recon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row as an expression sees it. */
public interface GridRow {
  /** The columns that can be read, in grid order. A position in this list is a slot. */
  List<String> columns();

  @Nullable Object cell(int slot);

  default @Nullable Recon recon(int slot) {
    return null;
  }

  /** The reconciliation data of the cell that the expression's {@code value} refers to. */
  default @Nullable Recon ownRecon() {
    return null;
  }

  /** The position among the grid's rows, from 0. */
  long index();

  boolean starred();

  boolean flagged();

  /** The record that holds this row. */
  RowGroup record();

  /** A record: a row with a key, and the rows without one that follow it. */
  record RowGroup(long index, List<GridRow> rows) {}
}
