/**
 * GREL, OpenRefine's expression language. An {@link dev.irefine.expressions.grel.Expression} is
 * parsed once to an immutable syntax tree. The tree is used to find dependencies, to rename
 * columns, and to compile closures. The sub-packages know nothing of rows or grids.
 */
package dev.irefine.expressions.grel;
