package dev.irefine.analysis.chart;

import java.io.Serializable;

/**
 * A point of a chart, in the units of the data. A date is in milliseconds since 1970.
 *
 * @param rows how many rows it stands for
 */
public record Point(double x, double y, long rows) implements Serializable {}
