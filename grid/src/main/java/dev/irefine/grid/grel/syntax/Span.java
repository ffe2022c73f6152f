package dev.irefine.grid.grel.syntax;

/** A range of the source text, from {@code start} up to but without {@code end}. */
public record Span(int start, int end) {}
