/**
 * Runs the commonest expressions on text over whole vectors of UTF-8, with no object for a cell.
 * The kernels decide only the ordinary rows. Blanks, errors and rare characters are left to the
 * compiled expression, which alone defines what GREL means.
 */
package dev.irefine.expressions.grel.vectorized;
