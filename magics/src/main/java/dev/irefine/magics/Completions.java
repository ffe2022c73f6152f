package dev.irefine.magics;

import java.util.List;

/** The words that could replace a stretch of a cell, whose ends are offsets in UTF-16 units. */
public record Completions(List<String> matches, int start, int end) {}
