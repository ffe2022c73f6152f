/**
 * Facets, which count the values of a column and select rows. A {@link
 * dev.irefine.analysis.facet.Selection} is the set of facets that a step applies to, and {@link
 * dev.irefine.analysis.facet.FacetCounter} counts them all in one pass. A new kind implements
 * {@link dev.irefine.analysis.facet.Facet} and registers a {@link
 * dev.irefine.analysis.facet.FacetType}.
 */
package dev.irefine.analysis.facet;
