package dev.irefine.grid.facet;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.spark.Aggregation;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Grain;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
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
 * Counts several facets in one aggregation. Counts are remembered by the versions that they read,
 * so a facet is counted again only when its values or the other facets' selections have changed.
 */
public final class FacetCounter {
  private FacetCounter() {}

  /**
   * A result for each facet, in order.
   *
   * @param samples for each facet, about how many rows to count, or 0 for all
   */
  public static List<FacetResult> count(
      GridState grid, Selection selection, List<Long> samples, Circumstances circumstances) {
    List<Facet> facets = selection.facets();
    List<FacetValues> values =
        facets.stream()
            .map(facet -> FacetValues.of(facet, grid, selection.mode(), circumstances))
            .toList();
    var masks = new LinkedHashMap<Integer, Version>();
    for (int i = 0; i < facets.size(); i++) {
      if (facets.get(i).selects()) {
        masks.put(i, values.get(i).selectedBy(facets.get(i)));
      }
    }
    var jobs = new ArrayList<Job<?>>();
    for (int i = 0; i < facets.size(); i++) {
      var others = new LinkedHashMap<>(masks);
      others.remove(i);
      Sample sample = Sample.of(grid.rows(), samples.get(i));
      jobs.add(new Job<>(facets.get(i).count(values.get(i)), sample, List.copyOf(others.values())));
    }
    List<Job<?>> due =
        new ArrayList<>(jobs.stream().filter(job -> job.recall().isEmpty()).toList());
    Sample whole = Sample.of(grid.rows(), 0);
    if (!masks.isEmpty() && due.stream().anyMatch(job -> job.sample.equals(whole))) {
      RowSet selected = selection.rows(grid, circumstances);
      due.add(new Job<>(SelectedTally.of(selected), whole, List.copyOf(masks.values())));
    }
    var counted = new IdentityHashMap<Job<?>, Counts>();
    due.stream()
        .collect(Collectors.groupingBy(Job::sample))
        .forEach((sample, together) -> counted.putAll(run(sample, together)));
    var results = new ArrayList<FacetResult>();
    for (int i = 0; i < facets.size(); i++) {
      Job<?> job = jobs.get(i);
      Counts fresh = counted.get(job);
      Counts counts = fresh != null ? fresh : job.recall().orElseThrow();
      results.add(
          new FacetResult(facets.get(i), counts, fresh != null, job.sample.scale(), job.reads()));
    }
    return results;
  }

  private static IdentityHashMap<Job<?>, Counts> run(Sample sample, List<Job<?>> jobs) {
    List<Version> inputs = jobs.stream().flatMap(job -> job.reads().stream()).distinct().toList();
    List<Part<?>> parts = jobs.stream().<Part<?>>map(job -> job.part(inputs)).toList();
    Engine engine = sample.rows().engine();
    // Values that were counted before are stored, and to count them again takes next to no time.
    boolean stored =
        jobs.stream()
            .map(job -> job.count.inputs())
            .allMatch(
                values -> values.isEmpty() || engine.recall(Counted.BEFORE, values).isPresent());
    Grain grain = stored ? Grain.COARSE : Grain.USUAL;
    List<Object> states = engine.aggregate(new Together(parts), inputs, sample.blocks(), grain);
    jobs.forEach(job -> engine.note(Counted.BEFORE, job.count.inputs(), true));
    var counts = new IdentityHashMap<Job<?>, Counts>();
    for (int i = 0; i < jobs.size(); i++) {
      counts.put(jobs.get(i), jobs.get(i).finish(states.get(i)));
    }
    return counts;
  }

  private enum Counted {
    BEFORE
  }

  /** One facet's count, in the rows of a sample that pass every filter. */
  private record Job<S>(Count<S> count, Sample sample, List<Version> filters) {
    List<Version> reads() {
      return Stream.of(count.inputs(), List.of(sample.rows().live()), filters)
          .flatMap(List::stream)
          .toList();
    }

    Optional<Counts> recall() {
      return sample.rows().engine().recall(count.tally(), reads());
    }

    Part<S> part(List<Version> inputs) {
      List<Integer> positions = reads().stream().map(inputs::indexOf).toList();
      return new Part<>(count.tally(), positions, count.inputs().size());
    }

    @SuppressWarnings("unchecked") // The state came from this job's own tally.
    Counts finish(Object state) {
      return sample
          .rows()
          .engine()
          .remember(count.tally(), reads(), () -> count.finish().apply((S) state, this::rows));
    }

    private RowSet rows() {
      RowSet rows = sample.rows();
      for (Version filter : filters) {
        rows = rows.keep(filter);
      }
      return rows;
    }
  }

  /** A tally among others. Its first {@code own} positions are its inputs, and the rest masks. */
  @SuppressWarnings("unchecked") // Each state came from this part's own tally.
  private record Part<S>(Tally<S> tally, List<Integer> positions, int own) implements Serializable {
    Object add(Object state, Block block) {
      List<Vector> vectors = positions.stream().map(block::input).toList();
      BitSet rows = BitVector.copyTrueRows(vectors.get(own));
      vectors
          .subList(own + 1, vectors.size())
          .forEach(mask -> rows.and(BitVector.copyTrueRows(mask)));
      return tally.add((S) state, vectors.subList(0, own), rows);
    }

    Object merge(Object earlier, Object later) {
      return tally.merge((S) earlier, (S) later);
    }
  }

  private record Together(List<Part<?>> parts) implements Aggregation<List<Object>> {
    @Override
    public List<Object> empty() {
      return each(i -> parts.get(i).tally.empty());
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
