package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.TaskGranularity;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts several facets in one aggregation. Counts are cached by the versions that they read, so a
 * facet is counted again only when its values or the other facets' selections have changed.
 */
public final class FacetCounter {
  private FacetCounter() {}

  /**
   * A result for each facet, in order.
   *
   * @param samples for each facet, about how many rows to count, or 0 for all
   */
  public static List<FacetResult> count(
      GridState grid,
      Selection selection,
      List<Long> samples,
      EvaluationContext evaluationContext) {
    List<Facet> facets = selection.facets();
    List<FacetValues> values =
        facets.stream()
            .map(facet -> FacetValues.of(facet, grid, selection.mode(), evaluationContext))
            .toList();
    ChoiceDictionary.prepare(
        grid.engine(),
        IntStream.range(0, facets.size())
            .filter(i -> facets.get(i) instanceof TextFacet && samples.get(i) == 0)
            .mapToObj(i -> values.get(i).first())
            .toList());
    var masks = new LinkedHashMap<Integer, ColumnVersion>();
    for (int i = 0; i < facets.size(); i++) {
      if (facets.get(i).selects()) {
        masks.put(i, values.get(i).selectedBy(facets.get(i)));
      }
    }
    var jobs = new ArrayList<Job<?>>();
    for (int i = 0; i < facets.size(); i++) {
      var others = new LinkedHashMap<>(masks);
      others.remove(i);
      RowSample sample = RowSample.of(grid.rows(), samples.get(i));
      jobs.add(new Job<>(facets.get(i).count(values.get(i)), sample, List.copyOf(others.values())));
    }
    List<Job<?>> due =
        new ArrayList<>(jobs.stream().filter(job -> job.recall().isEmpty()).toList());
    RowSample whole = RowSample.of(grid.rows(), 0);
    if (!masks.isEmpty() && due.stream().anyMatch(job -> job.sample.equals(whole))) {
      RowSet selected = selection.rows(grid, evaluationContext);
      due.add(new Job<>(SelectedRowsAggregator.of(selected), whole, List.copyOf(masks.values())));
    }
    var counted = new IdentityHashMap<Job<?>, FacetCounts>();
    due.stream()
        .collect(Collectors.groupingBy(Job::sample))
        .forEach((sample, together) -> counted.putAll(run(sample, together)));
    var results = new ArrayList<FacetResult>();
    for (int i = 0; i < facets.size(); i++) {
      Job<?> job = jobs.get(i);
      FacetCounts fresh = counted.get(job);
      FacetCounts counts = fresh != null ? fresh : job.recall().orElseThrow();
      results.add(
          new FacetResult(facets.get(i), counts, fresh != null, job.sample.scale(), job.reads()));
    }
    return results;
  }

  private static IdentityHashMap<Job<?>, FacetCounts> run(RowSample sample, List<Job<?>> jobs) {
    List<ColumnVersion> inputs =
        jobs.stream().flatMap(job -> job.reads().stream()).distinct().toList();
    List<Part<?>> parts = jobs.stream().<Part<?>>map(job -> job.part(inputs)).toList();
    Engine engine = sample.rows().engine();
    // Values that were counted before are cached, and so cheap to count that fewer tasks are
    // faster.
    boolean stored =
        jobs.stream()
            .map(job -> job.count.inputs())
            .allMatch(
                values -> values.isEmpty() || engine.recall(Counted.BEFORE, values).isPresent());
    TaskGranularity granularity = stored ? TaskGranularity.COARSE : TaskGranularity.USUAL;
    List<Object> states =
        engine.aggregate(new SharedPass(parts), inputs, sample.blocks(), granularity);
    jobs.forEach(job -> engine.note(Counted.BEFORE, job.count.inputs(), true));
    var counts = new IdentityHashMap<Job<?>, FacetCounts>();
    for (int i = 0; i < jobs.size(); i++) {
      counts.put(jobs.get(i), jobs.get(i).finish(states.get(i)));
    }
    return counts;
  }

  private enum Counted {
    BEFORE
  }

  /** One facet's count, in the rows of a sample that pass every filter. */
  private record Job<S>(FacetAggregation<S> count, RowSample sample, List<ColumnVersion> filters) {
    List<ColumnVersion> reads() {
      return Stream.of(count.inputs(), List.of(sample.rows().live()), filters)
          .flatMap(List::stream)
          .toList();
    }

    Optional<FacetCounts> recall() {
      return sample.rows().engine().recall(count.aggregator(), reads());
    }

    Part<S> part(List<ColumnVersion> inputs) {
      List<Integer> positions = reads().stream().map(inputs::indexOf).toList();
      return new Part<>(count.aggregator(), positions, count.inputs().size());
    }

    @SuppressWarnings("unchecked") // The state came from this job's own aggregator.
    FacetCounts finish(Object state) {
      return sample
          .rows()
          .engine()
          .remember(count.aggregator(), reads(), () -> count.finish().apply((S) state, this::rows));
    }

    private RowSet rows() {
      RowSet rows = sample.rows();
      for (ColumnVersion filter : filters) {
        rows = rows.keep(filter);
      }
      return rows;
    }
  }

  /**
   * One aggregator in a shared pass. {@code positions} says where its vectors are among the block's
   * inputs: the first {@code own} are values, and the rest are masks.
   */
  @SuppressWarnings("unchecked") // Each state came from this part's own aggregator.
  private record Part<S>(FacetAggregator<S> aggregator, List<Integer> positions, int own)
      implements Serializable {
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

  private record SharedPass(List<Part<?>> parts) implements Aggregation<List<Object>> {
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
  }
}
