package dev.irefine.grid.index;

import static java.util.Objects.requireNonNull;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Exchange;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Offsets;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Labels with a number each, shuffled into buckets by hash and sorted within each. It is as
 * distributed as a column, so it may have as many entries as the table has rows.
 *
 * @param labels a version of strings, with a block for each bucket
 * @param numbers the long that goes with each label
 */
public record LabelIndex(Version labels, Version numbers) implements Serializable {

  /** Each distinct label of some rows, with how many rows have it. Blanks are the empty label. */
  public static LabelIndex ofCounts(RowSet rows, Version values) {
    return build(rows, values, new Counts(values.blocks()));
  }

  /** The label of each row with data, with that row's index. Equal labels stay in row order. */
  public static LabelIndex ofRows(RowSet rows, Version values) {
    return build(rows, values, new Positions(rows.offsets()));
  }

  public List<Version> versions() {
    return List.of(labels, numbers);
  }

  /** The numbers of a label, by binary search in its bucket. */
  public List<Long> find(BlockCache cache, String label) {
    int bucket = bucketOf(label, labels.blocks());
    Vector sorted = cache.vector(labels, bucket);
    int low = 0;
    for (int high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (Cells.label(sorted.get(middle)).compareTo(label) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    var found = new ArrayList<Long>();
    for (int row = low; row < sorted.size() && label.equals(sorted.get(row)); row++) {
      found.add((Long) cache.vector(numbers, bucket).get(row));
    }
    return found;
  }

  /** The entries of one bucket, given its blocks of {@link #versions}. */
  public static Stream<Entry> entries(List<Vector> bucket) {
    return IntStream.range(0, bucket.get(0).size())
        .mapToObj(
            row ->
                new Entry(
                    Cells.label(bucket.get(0).get(row)),
                    (Long) requireNonNull(bucket.get(1).get(row))));
  }

  private static LabelIndex build(RowSet rows, Version values, Exchange exchange) {
    List<Version> buckets = rows.engine().exchange(exchange, List.of(rows.live(), values));
    return new LabelIndex(buckets.get(0), buckets.get(1));
  }

  private static int bucketOf(String label, int buckets) {
    return Math.floorMod((label.hashCode() * 0x9E3779B9) >> 8, buckets);
  }

  private static Map<Integer, List<Vector>> parcels(Stream<Entry> entries, int buckets) {
    return entries.collect(
        Collectors.groupingBy(
            entry -> bucketOf(entry.label, buckets),
            Collectors.collectingAndThen(Collectors.toList(), LabelIndex::vectors)));
  }

  private static List<Vector> vectors(List<Entry> entries) {
    return List.of(
        Vectors.flat(entries.stream().map(Entry::label).toArray()),
        Vectors.flat(entries.stream().map(Entry::number).toArray()));
  }

  private static List<Vector> sorted(Stream<Entry> entries) {
    return vectors(entries.sorted(Comparator.comparing(Entry::label)).toList());
  }

  private static Stream<Entry> entriesOf(Map<String, Long> counts) {
    return counts.entrySet().stream().map(count -> new Entry(count.getKey(), count.getValue()));
  }

  public record Entry(String label, long number) implements Serializable {}

  private record Counts(int blocks) implements Exchange {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public Map<Integer, List<Vector>> scatter(Block block) {
      var counts = new HashMap<String, Long>();
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (value, rows) ->
              Labels.forEach(value, label -> counts.merge(label, (long) rows, Long::sum)));
      return parcels(entriesOf(counts), blocks);
    }

    @Override
    public List<Vector> gather(int block, List<List<Vector>> parcels) {
      var counts = new HashMap<String, Long>();
      parcels.stream()
          .flatMap(LabelIndex::entries)
          .forEach(entry -> counts.merge(entry.label, entry.number, Long::sum));
      return sorted(entriesOf(counts));
    }
  }

  private record Positions(Offsets offsets) implements Exchange {
    @Override
    public int blocks() {
      return offsets.blocks();
    }

    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public Map<Integer, List<Vector>> scatter(Block block) {
      var entries = new ArrayList<Entry>();
      long index = offsets.start(block.index());
      for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
        Object cell = block.input(1).get(row);
        if (Cells.hasData(cell)) {
          entries.add(new Entry(Cells.label(cell), index));
        }
        index++;
      }
      return parcels(entries.stream(), blocks());
    }

    @Override
    public List<Vector> gather(int block, List<List<Vector>> parcels) {
      return sorted(parcels.stream().flatMap(LabelIndex::entries));
    }
  }
}
