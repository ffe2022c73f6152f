/**
 * The immutable table, {@link dev.irefine.engine.state.GridState}: named column versions over a set
 * of rows. Its rows can be filtered by masks, grouped into records, and fetched a page at a time.
 */
package dev.irefine.engine.state;
