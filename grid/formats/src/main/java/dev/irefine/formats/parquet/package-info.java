/** Imports and exports Parquet. */
package dev.irefine.formats.parquet;
