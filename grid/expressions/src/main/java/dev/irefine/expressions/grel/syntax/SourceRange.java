package dev.irefine.expressions.grel.syntax;

/** A range of the source text. {@code start} is inclusive and {@code end} exclusive. */
public record SourceRange(int start, int end) {}
