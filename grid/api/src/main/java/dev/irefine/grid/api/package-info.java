/**
 * The API for {@code %%java} cells: {@link dev.irefine.grid.api.IRefine} and {@link
 * dev.irefine.grid.api.Row}. Their public members stay compatible in every release.
 */
package dev.irefine.grid.api;
