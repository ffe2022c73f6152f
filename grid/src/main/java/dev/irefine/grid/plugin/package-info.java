/** How a jar adds to IRefine: a {@link dev.irefine.grid.plugin.Plugin} and its extensions. */
package dev.irefine.grid.plugin;
