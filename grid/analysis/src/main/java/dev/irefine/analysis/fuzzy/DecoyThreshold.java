package dev.irefine.analysis.fuzzy;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses how much {@linkplain Ranking#evidence evidence} a match needs, with no labels.
 *
 * <p>As in Auto-FuzzyJoin (Li et al., 2021), the rows of a reference list are taken to be different
 * things. So a row that is looked up in the rest of its list is a <em>decoy</em>: whatever it finds
 * is wrong. The decoys show how much evidence wrong matches get in this list. From that, Storey's
 * method estimates the false discovery rate of each threshold.
 */
final class DecoyThreshold {
  private static final int DECOYS = 2_000;

  /**
   * The estimate is cautious, since it counts every weak match as wrong. On public lists about half
   * this share of the matches is wrong.
   */
  private static final double MAX_FALSE_SHARE = 0.15;

  /**
   * Even where nearly every value is in the list, a match must beat all but this share of decoys.
   */
  private static final double MAX_DECOYS_AS_GOOD = 0.4;

  /** Stands in for decoys where the list is too short to give enough. */
  private static final int[] PRIOR = {0, 5, 11, 16, 22, 27, 33, 38, 44, 49};

  private DecoyThreshold() {}

  /**
   * @param evidence of each of the distinct {@code values}
   */
  static int of(ReferenceList list, RowSet values, ColumnVersion evidence) {
    Engine engine = values.engine();
    var search = new DecoySearch(list);
    long[] decoys =
        engine.remember(
            search, list.fields(), () -> engine.query(search, list.fields(), List.of(0)).get(0));
    var counting = new Counting();
    List<ColumnVersion> inputs = List.of(values.live(), evidence);
    return of(decoys, engine.remember(counting, inputs, () -> engine.aggregate(counting, inputs)));
  }

  /** Both arrays count the values at each level of evidence. */
  static int of(long[] decoys, long[] values) {
    long[] decoysFrom = countsFrom(decoys);
    long[] valuesFrom = countsFrom(values);
    // Few right matches have less evidence than the median decoy. So the values below it tell how
    // many values are not in the list at all.
    int median = 1;
    while (decoysFrom[median] * 2 > decoysFrom[0]) {
      median++;
    }
    double shareBelow = 1 - (double) decoysFrom[median] / decoysFrom[0];
    double absent =
        Math.min((double) valuesFrom[0], (valuesFrom[0] - valuesFrom[median] + 1) / shareBelow);
    for (int threshold = 1; threshold < Ranking.CERTAIN; threshold++) {
      double asGood = (double) decoysFrom[threshold] / decoysFrom[0];
      if (asGood <= MAX_DECOYS_AS_GOOD
          && absent * asGood <= MAX_FALSE_SHARE * valuesFrom[threshold]) {
        return threshold;
      }
    }
    return Ranking.CERTAIN;
  }

  /**
   * The count at each level or above. Certain matches are left out: they excuse no doubtful one.
   */
  private static long[] countsFrom(long[] counts) {
    var sums = new long[Ranking.CERTAIN + 1];
    for (int level = Ranking.CERTAIN - 1; level >= 0; level--) {
      sums[level] = sums[level + 1] + counts[level];
    }
    return sums;
  }

  private record DecoySearch(ReferenceList list) implements BlockQuery<long[]> {
    @Override
    public long[] answer(Block block) {
      int rows = block.input(0).size();
      int wanted = Math.min(rows, DECOYS);
      List<Integer> decoys = IntStream.range(0, wanted).mapToObj(i -> i * rows / wanted).toList();
      var counts = new long[Ranking.CERTAIN + 1];
      Arrays.stream(PRIOR).forEach(level -> counts[level]++);
      new ReferenceSearch(block, list)
          .rankDecoys(decoys)
          .forEach(ranking -> counts[ranking.evidence()]++);
      return counts;
    }
  }

  private record Counting() implements Aggregation<long[]> {
    @Override
    public long[] empty() {
      return new long[Ranking.CERTAIN + 1];
    }

    @Override
    public long[] add(long[] counts, Block block) {
      long[] evidence = NumberVector.longsOf(block.input(1));
      BitVector.copyTrueRows(block.input(0)).stream().forEach(row -> counts[(int) evidence[row]]++);
      return counts;
    }

    @Override
    public long[] merge(long[] earlier, long[] later) {
      Arrays.setAll(earlier, level -> earlier[level] + later[level]);
      return earlier;
    }
  }
}
