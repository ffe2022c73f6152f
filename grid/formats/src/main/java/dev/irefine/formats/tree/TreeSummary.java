package dev.irefine.formats.tree;

import java.io.Serializable;
import java.util.List;

/**
 * What one task found in its part of a document.
 *
 * @param records those that are not blank
 * @param nested whether some record takes several rows
 * @param order the columns, in the order to show them
 * @param filled those that have any value
 * @param keys those that could be the key of every record
 * @param values how many lie in the records, and {@code leftOut} how many outside
 * @param leftOutNames the first few names of those
 */
record TreeSummary(
    long records,
    boolean nested,
    List<String> order,
    List<String> filled,
    List<String> keys,
    long values,
    long leftOut,
    List<String> leftOutNames)
    implements Serializable {}
