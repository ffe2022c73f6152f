package dev.irefine.analysis.duplicates;

import static java.util.stream.Collectors.groupingBy;

import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A weighted sample of all pairs of rows. Each pair has one of a few thousand <em>anchor</em> rows
 * in it. Random pairs would hold hardly any duplicates, so pairs that share a rare value are far
 * more likely to be taken. Each pair is weighted by the inverse of that chance (Horvitz-Thompson).
 *
 * @param strata in a fixed order, so that sums over them do not depend on the blocks
 * @param randomWeight how many pairs each of the random ones stands for
 */
record PairSample(List<ComparedRow> anchors, List<Stratum> strata, long randomWeight) {
  private static final int ANCHORS = 2_500;

  /** About how many rows an anchor is paired with for each of its keys, and at random. */
  private static final int PARTNERS = 32;

  /** A key that more than one row in this many has is common enough for random pairs to share. */
  private static final int COMMON = 50;

  static PairSample of(ComparedTable table) {
    var choice = new Anchors(table.format(), (double) ANCHORS / Math.max(1, table.size()));
    List<Vector> vectors =
        ShuffleBlocks.join(table.engine().query(choice, table.versions()), table.format().width());
    var sharing =
        new SharingPairs(table.format(), vectors, Math.max(PARTNERS, table.size() / COMMON));
    Map<Kind, Long> counts = table.engine().aggregate(sharing, table.versions());

    List<ComparedRow> anchors = sharing.anchors();
    int partners = Math.max(1, Math.min(2 * PARTNERS, anchors.size()) - 1);
    long weight = Math.max(1, Math.round((table.size() - 1.0) / partners));
    for (int i = 0; i < anchors.size(); i++) {
      for (int step = 1; step <= partners && step < anchors.size(); step++) {
        ComparedRow partner = anchors.get((i + step) % anchors.size());
        if (sharing.keyOf(anchors.get(i), partner) < 0) {
          counts.merge(new Kind(Comparison.of(anchors.get(i), partner), weight), 1L, Long::sum);
        }
      }
    }
    List<Stratum> strata =
        counts.entrySet().stream()
            .map(
                entry ->
                    new Stratum(entry.getKey().comparison, entry.getValue(), entry.getKey().weight))
            .sorted(Comparator.comparing(Stratum::comparison).thenComparingLong(Stratum::weight))
            .toList();
    return new PairSample(anchors, strata, weight);
  }

  /** Some sampled pairs that compare alike, each of which stands for {@code weight} pairs. */
  record Stratum(Comparison comparison, long sampled, long weight) {
    double pairs() {
      return (double) sampled * weight;
    }
  }

  private record Kind(Comparison comparison, long weight) implements Serializable {}

  private record Anchors(RowFormat format, double share) implements BlockQuery<List<Vector>> {
    @Override
    public List<Vector> answer(Block block) {
      IntFunction<ComparedRow> reader = format.reader(block.inputs());
      IntStream chosen =
          format
              .present(block.inputs())
              .filter(row -> Hashes.fraction(reader.apply(row).hash()) < share);
      return ShuffleBlocks.take(block.inputs(), chosen.toArray());
    }
  }

  /** Pairs the anchors with rows that share a key which at most {@code maxCount} rows have. */
  private record SharingPairs(RowFormat format, List<Vector> vectors, long maxCount)
      implements Aggregation<Map<Kind, Long>> {
    List<ComparedRow> anchors() {
      return format
          .present(vectors)
          .mapToObj(format.reader(vectors))
          .sorted(ComparedRow.BY_HASH)
          .toList();
    }

    /** The one key for which a pair may be taken, or -1 if it is left to the random pairs. */
    int keyOf(ComparedRow a, ComparedRow b) {
      int key = a.rarestSharedKey(b);
      return key >= 0 && a.value(key).count() <= maxCount ? key : -1;
    }

    @Override
    public Map<Kind, Long> empty() {
      return new HashMap<>();
    }

    @Override
    public Map<Kind, Long> add(Map<Kind, Long> counts, Block block) {
      List<ComparedRow> anchors = anchors();
      IntFunction<ComparedRow> reader = format.reader(block.inputs());
      List<Map<String, List<ComparedRow>>> byKey =
          IntStream.range(0, format.keys()).mapToObj(key -> index(anchors, key)).toList();
      for (int position : format.present(block.inputs()).toArray()) {
        Interruption.check();
        ComparedRow row = reader.apply(position);
        for (int key = 0; key < format.keys(); key++) {
          for (ComparedRow anchor : byKey.get(key).getOrDefault(row.value(key).text(), List.of())) {
            sample(anchor, row, key, counts);
          }
        }
      }
      return counts;
    }

    @Override
    public Map<Kind, Long> merge(Map<Kind, Long> earlier, Map<Kind, Long> later) {
      later.forEach((pattern, count) -> earlier.merge(pattern, count, Long::sum));
      return earlier;
    }

    private Map<String, List<ComparedRow>> index(List<ComparedRow> anchors, int key) {
      return anchors.stream()
          .filter(anchor -> anchor.value(key).count() > 1 && anchor.value(key).count() <= maxCount)
          .collect(groupingBy(anchor -> anchor.value(key).text()));
    }

    private void sample(ComparedRow anchor, ComparedRow row, int key, Map<Kind, Long> counts) {
      long weight = Long.highestOneBit(Math.max(1, 2L * row.value(key).count() / (PARTNERS + 1)));
      if ((Hashes.mix(anchor.hash(), row.hash()) & (weight - 1)) == 0
          && anchor.index() != row.index()
          && keyOf(anchor, row) == key) {
        counts.merge(new Kind(Comparison.of(anchor, row), weight), 1L, Long::sum);
      }
    }
  }
}
