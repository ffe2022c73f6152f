/**
 * Finds rows that describe the same person or thing, with a Fellegi-Sunter model that is learned
 * without labels. Start at {@link dev.irefine.analysis.duplicates.Training}, which learns the
 * model, and {@link dev.irefine.analysis.duplicates.DuplicateGroups}, which applies it.
 *
 * <p>A weight is evidence for a match in bits: the base-2 logarithm of a likelihood ratio, or of
 * odds. A row's index is its position among the live rows. The rows and their pairs stay on Spark,
 * and the driver gets only samples of a fixed size. {@code docs/internals/duplicates.md} gives the
 * method.
 */
package dev.irefine.analysis.duplicates;
