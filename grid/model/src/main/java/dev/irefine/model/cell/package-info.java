/**
 * The values of cells. A cell is {@code null}, a {@code String}, {@code Long}, {@code Double},
 * {@code Boolean}, {@code OffsetDateTime} or {@link dev.irefine.model.cell.CellError}. There is no
 * wrapper class, so loops over rows allocate none.
 *
 * <p>A <em>whole</em> cell is a value with its reconciliation data: a {@link
 * dev.irefine.model.cell.ReconciledCell} if it has any, and otherwise the bare value.
 */
package dev.irefine.model.cell;
