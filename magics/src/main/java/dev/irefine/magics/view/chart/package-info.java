/** Bars and histograms, for facets and column profiles. */
package dev.irefine.magics.view.chart;
