package dev.irefine.formats.tree;

import java.io.Serializable;
import java.util.List;

/**
 * What one task found in its part of a document.
 *
 * @param records the number of records that are not blank
 * @param nested whether some record takes several rows
 * @param order the columns, in the order to show them
 * @param filled the columns that have any value
 * @param keys the columns that could be the record key
 * @param values the number of values inside the records
 * @param leftOut the number of values outside the records
 * @param leftOutNames the first few paths of the values outside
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
