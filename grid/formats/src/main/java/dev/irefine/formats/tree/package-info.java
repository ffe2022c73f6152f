/** Lays nested documents out as records: finds where the records are, and turns each into rows. */
package dev.irefine.formats.tree;
