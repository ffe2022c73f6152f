/**
 * Vectors: the cells of one column in one block of rows. Each {@link
 * dev.irefine.model.vector.Vector} uses the most compact encoding that fits its cells: a constant,
 * a dictionary, bits, UTF-8, primitive numbers or objects.
 */
package dev.irefine.model.vector;
