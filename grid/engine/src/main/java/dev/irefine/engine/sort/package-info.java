/** Sorts rows or records across blocks, in OpenRefine's order. */
package dev.irefine.engine.sort;
