/** Facets: what they select, and their counts, all found in one pass. */
package dev.irefine.analysis.facet;
