/**
 * Finds the one way in which a column's text reads as numbers, dates or booleans. Start at {@link
 * dev.irefine.analysis.convert.ReadingInference}.
 */
package dev.irefine.analysis.convert;
