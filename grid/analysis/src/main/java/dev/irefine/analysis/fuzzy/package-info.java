/**
 * Fuzzy matching of values to the names in a reference list. Start at {@link
 * dev.irefine.analysis.fuzzy.FuzzyJoin}.
 */
package dev.irefine.analysis.fuzzy;
