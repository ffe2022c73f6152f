/**
 * Groups of values that may be spellings of one thing, as OpenRefine finds them. The distinct
 * values and their clusters stay on Spark; the driver gets the largest clusters.
 */
package dev.irefine.analysis.clustering;
