/** Parquet, in and out. */
package dev.irefine.grid.format.parquet;
