/** Reduces a table of any size to the points that a chart has room to draw. */
package dev.irefine.analysis.chart;
