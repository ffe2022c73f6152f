/**
 * GREL, OpenRefine's expression language. An {@link dev.irefine.expressions.grel.Expression} is
 * parsed once to an immutable tree, which serves dependency analysis, renaming and compilation to
 * closures. The sub-packages know nothing of rows or grids.
 */
package dev.irefine.expressions.grel;
