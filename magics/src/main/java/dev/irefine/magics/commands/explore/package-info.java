/** The magics for exploring a table: pages, previews, facets and clusters. */
package dev.irefine.magics.commands.explore;
