/**
 * Finds groups of values that may be spellings of one thing, as OpenRefine does: by key collision
 * or by nearest neighbours. Start at {@link dev.irefine.analysis.clustering.ClusteringMethod}. The
 * distinct values and their clusters stay on Spark, and the driver gets only the largest clusters.
 */
package dev.irefine.analysis.clustering;
