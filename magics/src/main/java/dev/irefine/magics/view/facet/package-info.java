/** Facets as cards of bars, histograms and plots. */
package dev.irefine.magics.view.facet;
