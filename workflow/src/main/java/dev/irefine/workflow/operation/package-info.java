/**
 * The interface that every operation implements, and helpers that operations share. The operations
 * themselves are in the packages below this one, and {@code recipe.Operations} lists them by their
 * names in JSON.
 */
package dev.irefine.workflow.operation;
