package dev.irefine.expressions.grel.syntax;

/**
 * A parsed expression.
 *
 * @param slots the most variables that are in scope at once
 * @param end where the expression is complete. As in OpenRefine, what follows is not read.
 */
public record SyntaxTree(Node root, int slots, int end) {}
