/** The pictures of {@code %chart}, and the bars and histograms of facets and column profiles. */
package dev.irefine.magics.view.chart;
