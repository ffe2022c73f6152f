package dev.irefine.grid.platform;

import java.util.List;

/**
 * What a server has taken.
 *
 * @param what to follow the count of rows and "as", such as {@code 80 triples}
 */
public record Delivered(String what, List<String> notes, List<String> warnings) {}
