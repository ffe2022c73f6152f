/** Parquet, in and out. */
package dev.irefine.formats.parquet;
