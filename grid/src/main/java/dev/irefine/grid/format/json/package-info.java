/** JSON and JSON Lines, in and out. */
package dev.irefine.grid.format.json;
