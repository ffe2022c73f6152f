package dev.irefine.grid.grel.syntax;

/**
 * A parsed expression.
 *
 * @param slots the most variables that are in scope at once
 * @param end where the expression is complete. As in OpenRefine, what follows is not read.
 */
public record Tree(Node root, int slots, int end) {}
