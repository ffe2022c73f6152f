package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TaskGranularity;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Counts several facets in one aggregation. */
record SharedPass(List<Part<?>> parts) implements Aggregation<List<Object>> {
  /** Counts and caches each of some facets, which have this sample. */
  static Map<FacetQuery<?>, FacetCounts> run(RowSample sample, List<FacetQuery<?>> queries) {
    List<ColumnVersion> inputs =
        queries.stream().flatMap(query -> query.reads().stream()).distinct().toList();
    List<Part<?>> parts = queries.stream().<Part<?>>map(query -> Part.of(query, inputs)).toList();
    Engine engine = sample.rows().engine();
    // Values that were counted before are cached, and so cheap to count that fewer tasks are
    // faster.
    boolean stored =
        queries.stream()
            .map(query -> query.count().inputs())
            .allMatch(
                values -> values.isEmpty() || engine.recall(Counted.BEFORE, values).isPresent());
    TaskGranularity granularity = stored ? TaskGranularity.COARSE : TaskGranularity.USUAL;
    List<Object> states =
        engine.aggregate(new SharedPass(parts), inputs, sample.blocks(), granularity);
    queries.forEach(query -> engine.note(Counted.BEFORE, query.count().inputs(), true));
    var counts = new HashMap<FacetQuery<?>, FacetCounts>();
    for (int i = 0; i < queries.size(); i++) {
      counts.put(queries.get(i), queries.get(i).finish(states.get(i)));
    }
    return counts;
  }

  @Override
  public List<Object> empty() {
    return each(i -> parts.get(i).aggregator.empty());
  }

  @Override
  public List<Object> add(List<Object> states, Block block) {
    return each(i -> parts.get(i).add(states.get(i), block));
  }

  @Override
  public List<Object> merge(List<Object> earlier, List<Object> later) {
    return each(i -> parts.get(i).merge(earlier.get(i), later.get(i)));
  }

  private List<Object> each(IntFunction<Object> state) {
    return IntStream.range(0, parts.size()).mapToObj(state).toList();
  }

  private enum Counted {
    BEFORE
  }

  /**
   * One aggregator in a shared pass. {@code positions} says where its vectors are among the block's
   * inputs: the first {@code own} are values, and the rest are masks.
   */
  @SuppressWarnings("unchecked") // Each state came from this part's own aggregator.
  record Part<S>(FacetAggregator<S> aggregator, List<Integer> positions, int own)
      implements Serializable {
    static <S> Part<S> of(FacetQuery<S> query, List<ColumnVersion> inputs) {
      List<Integer> positions = query.reads().stream().map(inputs::indexOf).toList();
      return new Part<>(query.count().aggregator(), positions, query.count().inputs().size());
    }

    Object add(Object state, Block block) {
      List<Vector> vectors = positions.stream().map(block::input).toList();
      BitSet rows = BitVector.copyTrueRows(vectors.get(own));
      vectors
          .subList(own + 1, vectors.size())
          .forEach(mask -> rows.and(BitVector.copyTrueRows(mask)));
      return aggregator.add((S) state, vectors.subList(0, own), rows);
    }

    Object merge(Object earlier, Object later) {
      return aggregator.merge((S) earlier, (S) later);
    }
  }
}
