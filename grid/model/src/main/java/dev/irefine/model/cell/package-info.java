/**
 * The values of cells. A cell is {@code null}, a {@code String}, {@code Long}, {@code Double},
 * {@code Boolean}, {@code OffsetDateTime} or {@link dev.irefine.model.cell.CellError}, unwrapped so
 * that the row loops allocate nothing for it. A <em>whole</em> cell may also be a {@link
 * dev.irefine.model.cell.ReconciledCell}.
 */
package dev.irefine.model.cell;
