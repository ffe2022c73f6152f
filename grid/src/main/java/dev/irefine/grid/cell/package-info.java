/**
 * The values of cells. A cell is {@code null}, a {@code String}, {@code Long}, {@code Double},
 * {@code Boolean}, {@code OffsetDateTime} or {@link dev.irefine.grid.cell.CellError}, unwrapped so
 * that the row loops allocate nothing for it.
 */
package dev.irefine.grid.cell;
