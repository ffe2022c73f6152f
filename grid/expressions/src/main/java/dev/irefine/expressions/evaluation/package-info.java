/**
 * Runs expressions over a grid's blocks, once per distinct row where that is safe. {@link
 * dev.irefine.expressions.evaluation.GridExpression} is the entry point.
 */
package dev.irefine.expressions.evaluation;
