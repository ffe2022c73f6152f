package dev.irefine.connectors.common;

import java.util.List;

/**
 * What a server has taken.
 *
 * @param what to follow the count of rows and "as", such as {@code 80 triples}
 */
public record WriteResult(String what, List<String> notes, List<String> warnings) {}
