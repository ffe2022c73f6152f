package dev.irefine.analysis.profile;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A column's exact numbers of blanks and errors, and a random sample of its other cells. Unlike a
 * {@link ColumnProfile} it takes no shuffle, so it can be renewed after every click.
 *
 * @param values how often each value occurs in the sample. Long texts are cut.
 */
public record SampledProfile(long blank, long error, Map<Object, Long> values)
    implements Serializable {
  /** Up to this many rows, the sample is the whole column. */
  public static final int ROWS = 10_000;

  private static final int TEXT_CHARACTERS = 200;

  /** Samples some columns in one Spark job, which skips those that are cached. */
  public static List<SampledProfile> of(RowSet rows, List<ColumnVersion> columns) {
    var sampler = new Sampler(Math.min(1, ROWS / (double) rows.count()));
    var samples = new HashMap<ColumnVersion, SampledProfile>();
    for (ColumnVersion column : columns) {
      rows.engine()
          .<SampledProfile>recall(sampler, List.of(rows.live(), column))
          .ifPresent(sample -> samples.put(column, sample));
    }
    List<ColumnVersion> missing = columns.stream().filter(c -> !samples.containsKey(c)).toList();
    if (!missing.isEmpty()) {
      List<SampledProfile> found =
          rows.engine()
              .aggregate(sampler, Stream.concat(Stream.of(rows.live()), missing.stream()).toList());
      for (int i = 0; i < missing.size(); i++) {
        samples.put(missing.get(i), found.get(i));
        rows.engine().note(sampler, List.of(rows.live(), missing.get(i)), found.get(i));
      }
    }
    return columns.stream().map(samples::get).toList();
  }

  /** The type that most of the sampled values have, or blank if there are none. */
  public CellType type() {
    var rows = new EnumMap<CellType, Long>(CellType.class);
    values.forEach((value, count) -> rows.merge(CellType.of(value), count, Long::sum));
    return rows.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(CellType.BLANK);
  }

  private static SampledProfile ofBlock(Vector cells, BitSet rows, int[] drawn) {
    long[] blankAndError = new long[2];
    Vectors.forEachCount(
        cells,
        rows,
        (cell, count) -> {
          blankAndError[0] += Cells.isBlank(cell) ? count : 0;
          blankAndError[1] += cell instanceof CellError ? count : 0;
        });
    var values = new HashMap<Object, Long>();
    for (int row : drawn) {
      Object cell = cells.get(row);
      if (cell != null && Cells.hasData(cell)) {
        values.merge(cell instanceof String text ? cut(text) : cell, 1L, Long::sum);
      }
    }
    return new SampledProfile(blankAndError[0], blankAndError[1], values);
  }

  /** The hash keeps long texts apart that start alike. */
  private static String cut(String text) {
    return text.length() <= TEXT_CHARACTERS
        ? text
        : text.substring(0, TEXT_CHARACTERS) + text.hashCode();
  }

  /** Adds to this sample's own values. */
  private SampledProfile plus(SampledProfile other) {
    other.values.forEach((value, count) -> values.merge(value, count, Long::sum));
    return new SampledProfile(blank + other.blank, error + other.error, values);
  }

  /** Its inputs are a mask, then the columns. */
  private record Sampler(double probability) implements Aggregation<List<SampledProfile>> {
    @Override
    public List<SampledProfile> empty() {
      return List.of();
    }

    @Override
    public List<SampledProfile> add(List<SampledProfile> state, Block block) {
      BitSet rows = BitVector.copyTrueRows(block.input(0));
      var random = new SplittableRandom(block.index());
      int[] drawn = rows.stream().filter(row -> random.nextDouble() < probability).toArray();
      var samples = new ArrayList<SampledProfile>();
      block.inputs().stream().skip(1).forEach(cells -> samples.add(ofBlock(cells, rows, drawn)));
      return merge(state, samples);
    }

    @Override
    public List<SampledProfile> merge(List<SampledProfile> earlier, List<SampledProfile> later) {
      if (earlier.isEmpty() || later.isEmpty()) {
        return earlier.isEmpty() ? later : earlier;
      }
      return IntStream.range(0, earlier.size())
          .mapToObj(column -> earlier.get(column).plus(later.get(column)))
          .toList();
    }
  }
}
