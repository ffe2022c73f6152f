/** Runs GREL over a grid's blocks, once per distinct row where it can. */
package dev.irefine.expressions.evaluation;
