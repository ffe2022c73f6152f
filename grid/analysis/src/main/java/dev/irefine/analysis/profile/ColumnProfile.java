package dev.irefine.analysis.profile;

import static java.util.Objects.requireNonNull;

import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.ReconciledCell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One column at a glance. Every count is exact.
 *
 * @param patterns a summary of the {@linkplain ValuePatterns patterns} of its text
 * @param chart present if numbers or dates are at least half of the data
 */
public record ColumnProfile(
    String column, ColumnSummary summary, ColumnSummary patterns, Optional<Chart> chart) {

  /** Takes one shuffle of the columns, and a few passes over those that get a histogram. */
  public static List<ColumnProfile> of(RowSet rows, List<Column> columns) {
    List<ColumnVersion> cells = columns.stream().map(Column::cells).toList();
    Stream<ColumnVersion> patterns =
        cells.stream().map(column -> TextPattern.OF_CELL.over(rows.engine(), List.of(column)));
    List<ColumnSummary> summaries =
        ColumnProfiler.summarise(rows, Stream.concat(cells.stream(), patterns).toList());
    List<Integer> charted =
        IntStream.range(0, cells.size())
            .filter(i -> summaries.get(i).scale().isPresent())
            .boxed()
            .toList();
    List<Chart> charts =
        charts(
            rows,
            charted.stream().map(cells::get).toList(),
            charted.stream().map(summaries::get).toList());
    return IntStream.range(0, cells.size())
        .mapToObj(
            i ->
                new ColumnProfile(
                    columns.get(i).name(),
                    summaries.get(i),
                    summaries.get(cells.size() + i),
                    summaries.get(i).scale().map(scale -> charts.get(charted.indexOf(i)))))
        .toList();
  }

  /** The chart of each column, all of which must have a scale. */
  private static List<Chart> charts(
      RowSet rows, List<ColumnVersion> columns, List<ColumnSummary> summaries) {
    if (columns.isEmpty()) {
      return List.of();
    }
    List<ColumnVersion> inputs = Stream.concat(Stream.of(rows.live()), columns.stream()).toList();
    List<Scale> scales = summaries.stream().map(summary -> summary.scale().orElseThrow()).toList();
    var extents = new ArrayList<ColumnSummary.Extent>();
    var middles = new ArrayList<RankSearch.Target>();
    for (int i = 0; i < columns.size(); i++) {
      ColumnSummary.Extent extent = requireNonNull(summaries.get(i).extents().get(scales.get(i)));
      extents.add(extent);
      middles.add(RankSearch.Target.of(i + 1, scales.get(i), (extent.rows() - 1) / 2, extent));
      middles.add(RankSearch.Target.of(i + 1, scales.get(i), extent.rows() / 2, extent));
    }
    List<Axis> axes = extents.stream().map(all -> Axis.between(all.least(), all.most())).toList();
    long[][] bins = rows.engine().aggregate(new Binning(scales, axes), inputs);
    List<Double> middle = RankSearch.find(rows.engine(), inputs, middles);
    return IntStream.range(0, columns.size())
        .mapToObj(
            i ->
                new Chart(
                    scales.get(i),
                    extents.get(i),
                    middle.get(2 * i) / 2 + middle.get(2 * i + 1) / 2,
                    histogram(summaries.get(i), axes.get(i), bins[i])))
        .toList();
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
  public record Chart(
      Scale scale, ColumnSummary.Extent extent, double median, FacetCounts.Histogram histogram) {}

  private enum TextPattern implements RowFunction {
    OF_CELL;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      return ReconciledCell.valueOf(cells.get(0)) instanceof String text
          ? ValuePatterns.of(text)
          : null;
    }
  }
}
