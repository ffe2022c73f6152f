/**
 * The values that expressions compute with: cells, {@code Object[]} for arrays, Jackson's and
 * jsoup's nodes, {@link dev.irefine.expressions.grel.value.Regex} and {@link
 * dev.irefine.expressions.grel.value.HasFields}. No value is changed once it has been made.
 */
package dev.irefine.expressions.grel.value;
