package dev.irefine.connectors.common;

import java.util.List;

/**
 * The result of a write to a server.
 *
 * @param what what the rows were written as, for the message, such as {@code 80 triples}
 */
public record WriteResult(String what, List<String> notes, List<String> warnings) {}
