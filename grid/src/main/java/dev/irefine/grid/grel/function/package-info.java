/**
 * GREL's functions. Each is one entry, with its help and example, in the list of its group; {@link
 * dev.irefine.grid.grel.function.Library} gathers the groups.
 */
package dev.irefine.grid.grel.function;
