/**
 * Indexes that let a task reach beyond its own block: rows and records by number, rows by value,
 * and the counts of distinct values. GREL's {@code row.record}, {@code cross} and {@code
 * facetCount} rest on these.
 */
package dev.irefine.engine.index;
