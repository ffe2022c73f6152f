package dev.irefine.analysis.profile;

import static java.util.Objects.requireNonNull;

import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.RowSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One column at a glance. Every count is exact.
 *
 * @param chart present if numbers or dates are at least half of the data
 */
public record ColumnProfile(String column, ColumnSummary summary, Optional<Chart> chart) {
  /** Takes one pass over the columns, and a second over those that get a histogram. */
  public static List<ColumnProfile> of(RowSet rows, List<Column> columns) {
    List<ColumnSummary> summaries =
        ColumnProfiler.summarise(rows, columns.stream().map(Column::cells).toList());
    var scales = new ArrayList<Scale>();
    var axes = new ArrayList<Axis>();
    var inputs = new ArrayList<>(List.of(rows.live()));
    for (int i = 0; i < columns.size(); i++) {
      Optional<Scale> scale = summaries.get(i).scale();
      if (scale.isPresent()) {
        ColumnSummary.Extent extent = extent(summaries.get(i), scale.get());
        scales.add(scale.get());
        axes.add(Axis.between(extent.least(), extent.most()));
        inputs.add(columns.get(i).cells());
      }
    }
    var binning = new Binning(scales, axes);
    long[][] bins = scales.isEmpty() ? binning.empty() : rows.engine().aggregate(binning, inputs);
    Iterator<Integer> charted = IntStream.range(0, bins.length).iterator();
    var profiles = new ArrayList<ColumnProfile>();
    for (int i = 0; i < columns.size(); i++) {
      ColumnSummary summary = summaries.get(i);
      Optional<Chart> chart =
          summary
              .scale()
              .map(
                  scale -> {
                    int position = charted.next();
                    return new Chart(
                        scale,
                        extent(summary, scale),
                        histogram(summary, axes.get(position), bins[position]));
                  });
      profiles.add(new ColumnProfile(columns.get(i).name(), summary, chart));
    }
    return profiles;
  }

  private static ColumnSummary.Extent extent(ColumnSummary summary, Scale scale) {
    return requireNonNull(summary.extents().get(scale));
  }

  private static FacetCounts.Histogram histogram(ColumnSummary summary, Axis axis, long[] bins) {
    long onScale = Arrays.stream(bins).sum();
    return new FacetCounts.Histogram(
        onScale,
        summary.rowsWithData() - onScale,
        summary.rows(CellType.BLANK),
        summary.rows(CellType.ERROR),
        axis,
        Arrays.stream(bins).boxed().toList());
  }

  /** The numbers or the dates of a column. */
  public record Chart(Scale scale, ColumnSummary.Extent extent, FacetCounts.Histogram histogram) {}
}
