package dev.irefine.analysis.fuzzy;

import dev.irefine.engine.index.BlockCache;
import dev.irefine.engine.rows.RowAddress;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.Vector;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks the rows of a reference list for some values, within a task. */
final class ReferenceSearch {
  /** How many rows the index offers for each value. Only those are compared in full. */
  static final int SHORTLIST = 10;

  /** The postings that are read for each value, over all partitions and in one at least. */
  private static final int BUDGET = 8_000;

  private static final int PARTITION_BUDGET = 500;

  /** Lowers a row whose other fields disagree, so that it does not rival one that agrees. */
  private static final double DISAGREEMENT = 0.5;

  private final BlockCache cache;
  private final ReferenceList list;
  private final TermWeights weights;

  ReferenceSearch(Block block, ReferenceList list) {
    this.cache = new BlockCache(block);
    this.list = list;
    this.weights = new TermWeights(block.read(list.fields().get(0), 0));
  }

  /** The rankings for some rows of the given fields. */
  List<Ranking> rank(List<Vector> fields, List<Integer> rows) {
    List<MatchFields> values = rows.stream().map(row -> MatchFields.of(fields, row)).toList();
    List<Shortlist> shortlists = shortlists(values);
    return IntStream.range(0, rows.size())
        .mapToObj(i -> compare(values.get(i), shortlists.get(i), null))
        .toList();
  }

  /** The rankings for some rows of the list's first partition, as if the list lacked each one. */
  List<Ranking> rankDecoys(List<Integer> rows) {
    List<Vector> fields = fieldsIn(0);
    List<MatchFields> values = rows.stream().map(row -> MatchFields.of(fields, row)).toList();
    List<Shortlist> shortlists = shortlists(values);
    return IntStream.range(0, rows.size())
        .mapToObj(
            i -> compare(values.get(i), shortlists.get(i), entityAt(RowAddress.of(0, rows.get(i)))))
        .toList();
  }

  @Nullable Object cellAt(ColumnVersion column, long address) {
    return cache.vector(column, RowAddress.block(address)).whole(RowAddress.row(address));
  }

  /** Reads each partition's index once for all the values. */
  private List<Shortlist> shortlists(List<MatchFields> values) {
    List<Shortlist> shortlists = values.stream().map(value -> new Shortlist()).toList();
    int budget = Math.max(PARTITION_BUDGET, BUDGET / list.partitions());
    for (int partition = 0; partition < list.partitions(); partition++) {
      int searched = partition;
      var index =
          new TrigramIndex(
              cache.vector(list.postings(), searched), cache.vector(list.norms(), searched));
      for (int i = 0; i < values.size(); i++) {
        Interruption.check();
        Shortlist shortlist = shortlists.get(i);
        index.search(
            values.get(i),
            budget,
            (row, score) -> shortlist.offer(score, RowAddress.of(searched, row)));
      }
    }
    return shortlists;
  }

  /**
   * @param decoy the {@linkplain #entityAt entity} of a value that is itself in the list
   */
  private Ranking compare(MatchFields value, Shortlist shortlist, @Nullable Object decoy) {
    Interruption.check();
    var similarity = new NameSimilarity(value.name(), weights, decoy != null);
    var bestOfEntity = new HashMap<Object, Ranking.Row>();
    for (Found found : shortlist.rows) {
      long address = found.address;
      MatchFields row =
          MatchFields.of(fieldsIn(RowAddress.block(address)), RowAddress.row(address));
      Object entity = entityAt(address);
      if (decoy != null && (decoy.equals(entity) || row.name().key().equals(value.name().key()))) {
        continue;
      }
      NameSimilarity.Result result = similarity.to(row.name());
      boolean disagrees = value.disagreesWith(row);
      bestOfEntity.merge(
          entity,
          new Ranking.Row(
              address,
              result.similarity() * (disagrees ? DISAGREEMENT : 1),
              row.name().label().equals(value.name().label()),
              result.conflicts() || disagrees),
          BinaryOperator.minBy(Ranking.BEST_FIRST));
    }
    return new Ranking(bestOfEntity.values().stream().sorted(Ranking.BEST_FIRST).toList());
  }

  /** A key that is equal for the rows that name one thing. */
  private Object entityAt(long address) {
    return list.hasIds() ? Cells.label(cellAt(list.carried().get(0), address)) : address;
  }

  private List<Vector> fieldsIn(int partition) {
    return list.fields().stream().map(field -> cache.vector(field, partition)).toList();
  }

  private record Found(double score, long address) {}

  /** The best rows so far. Most offers are turned down without making an object. */
  private static final class Shortlist {
    private final PriorityQueue<Found> rows =
        new PriorityQueue<>(Comparator.comparingDouble(Found::score));

    void offer(double score, long address) {
      if (rows.size() < SHORTLIST) {
        rows.add(new Found(score, address));
      } else if (score > rows.element().score) {
        rows.remove();
        rows.add(new Found(score, address));
      }
    }
  }
}
