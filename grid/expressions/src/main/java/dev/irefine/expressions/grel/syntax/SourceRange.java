package dev.irefine.expressions.grel.syntax;

/** A range of the source text, from {@code start} up to but without {@code end}. */
public record SourceRange(int start, int end) {}
