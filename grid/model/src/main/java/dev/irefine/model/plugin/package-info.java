/** How a jar adds to IRefine: a {@link dev.irefine.model.plugin.Plugin} and its extensions. */
package dev.irefine.model.plugin;
