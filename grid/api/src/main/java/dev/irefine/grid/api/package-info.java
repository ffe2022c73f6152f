/**
 * What {@code %%java} cells are written against: {@link dev.irefine.grid.api.IRefine} and {@link
 * dev.irefine.grid.api.Row}. Their public members stay as they are in every release.
 */
package dev.irefine.grid.api;
