/**
 * Sorts rows or records in OpenRefine's order. {@link dev.irefine.engine.sort.SampleSort} is the
 * entry point. It turns cells into text keys, shuffles the rows into ranges of keys, and
 * radix-sorts each range.
 */
package dev.irefine.engine.sort;
